@echo off
rem Builds what is missing or out of date, then runs Kindling. Try `kindling --help`.
setlocal
set "ROOT=%~dp0"
set "BUILT=%ROOT%installer\target\for-launcher\kindling"
set "STAMP=%ROOT%target\launcher\stamp"
set "LOG=%ROOT%target\launcher\build.log"

set "JDK="
call :try_jdk "%JAVA_HOME%"
for %%V in ("%ProgramFiles%\Eclipse Adoptium" "%ProgramFiles%\Java" "%ProgramFiles%\Microsoft" "%ProgramFiles%\Zulu" "%ProgramFiles%\Amazon Corretto" "%USERPROFILE%\.jdks") do (
  for /d %%J in ("%%~V\*") do call :try_jdk "%%~J"
)
if not defined JDK (
  >&2 echo Kindling needs a JDK 25, and found none.
  >&2 echo Install one, such as Temurin 25 from adoptium.net, or set JAVA_HOME to it.
  exit /b 2
)

if not exist "%STAMP%" goto build
if not exist "%BUILT%\app" goto build
rem Jupyter would give up on a kernel that takes a build to start.
if "%~1"=="jupyter-kernel" goto run
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:STAMP).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml, installer\layout.xml) + @(Get-Item *\src\main, sample-notebooks\notebooks | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where /q mvn
if errorlevel 1 (
  >&2 echo Kindling builds itself with Maven, and found no mvn.
  >&2 echo Install Maven 3.8 or later, and run this again.
  exit /b 2
)
>&2 echo Building Kindling. The first time, this takes a minute or two.
if not exist "%ROOT%target\launcher" mkdir "%ROOT%target\launcher"
type nul >"%STAMP%.new"
set "JAVA_HOME=%JDK%"
call mvn -B -f "%ROOT%pom.xml" -pl installer -am -Dquick -Dmaven.test.skip -Dbuild.folder=target/for-launcher clean package >"%LOG%" 2>&1 <nul
if errorlevel 1 (
  >&2 echo The build failed. If a Kindling window is open, close it first. The log is "%LOG%"
  exit /b 2
)
move /y "%STAMP%.new" "%STAMP%" >nul

:run
"%JDK%\bin\java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --module-path "%BUILT%\javafx" --add-modules javafx.controls ^
  --enable-native-access=javafx.graphics,ALL-UNNAMED -Djava.awt.headless=true "-Dkindling.samples=%BUILT%\samples" ^
  "-Dkindling.launcher=%~f0" "-Dkindling.kernel.classpath=%BUILT%\kernel\*;%BUILT%\embedded\*" ^
  "-Dkindling.spark.classpath=%BUILT%\kernel\*;%BUILT%\spark\*" -cp "%BUILT%\app\*" dev.kindling.workbench.Kindling %*
exit /b %errorlevel%

:try_jdk
if defined JDK exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /b /r "JAVA_VERSION=.25" "%~1\release" >nul 2>&1 && set "JDK=%~1"
exit /b
