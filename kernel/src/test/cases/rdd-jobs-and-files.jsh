// %% setup
import org.apache.spark.*;
import java.util.concurrent.*;
List<Integer> upTo(int n) { return IntStream.rangeClosed(1, n).boxed().toList(); }
String rootCause(Throwable e) { return e.getCause() == null ? e.getClass().getSimpleName() : rootCause(e.getCause()); }
void attempt(Callable<?> call) {
  try { System.out.println(call.call()); } catch (Exception e) { System.out.println(e.getClass().getSimpleName() + " " + rootCause(e)); }
}
JavaRDD<Integer> ten = sc.parallelize(upTo(10), 3);
JavaRDD<Integer> endless = ten.map(n -> { while (!TaskContext.get().isInterrupted()) Thread.sleep(5); return n; });

// %% async-actions
JavaFutureAction<Long> counting = ten.countAsync();
System.out.println(counting.get() + " " + counting.isDone() + " " + counting.cancel(true) + " " + counting.isCancelled() + " " + counting.jobIds().size());
JavaFutureAction<List<Integer>> taking = sc.parallelize(upTo(40), 20).takeAsync(7);
System.out.println(ten.collectAsync().get() + " " + taking.get() + " " + taking.jobIds().size() + " " + sc.emptyRDD().countAsync().get());
LongAccumulator added = sc.sc().longAccumulator();
System.out.println(ten.foreachAsync(n -> added.add(n)).get() + " " + ten.foreachPartitionAsync(all -> added.add(100)).get() + " " + added.value());
attempt(() -> ten.map(n -> n / 0).countAsync().get());
Object foreachWith(Object unsendable) { return ten.foreachAsync(n -> unsendable.hashCode()); }
attempt(() -> foreachWith(new Object()));

// %% async-cancel
JavaFutureAction<Long> stuck = endless.countAsync();
attempt(() -> stuck.get(50, TimeUnit.MILLISECONDS));
System.out.println(stuck.isDone() + " " + stuck.cancel(true) + " " + stuck.isCancelled() + " " + stuck.isDone());
try { stuck.get(); } catch (CancellationException e) { System.out.println("cancelled"); }

// %% cancel-by-group-and-tag
sc.setJobGroup("doomed", "never ends");
JavaFutureAction<Long> grouped = endless.countAsync();
sc.clearJobGroup();
sc.addJobTag("red");
sc.addJobTag("blue");
JavaFutureAction<Long> tagged = endless.countAsync();
sc.removeJobTag("red");
System.out.println(sc.getJobTags());
sc.clearJobTags();
sc.cancelJobGroup("doomed", "because I said so");
try { grouped.get(); } catch (ExecutionException e) { System.out.println(e.getCause().getMessage().contains("because I said so") + " " + tagged.isDone()); }
sc.cancelJobsWithTag("red");
attempt(() -> tagged.get());
attempt(() -> { sc.addJobTag("a,b"); return ""; });
attempt(() -> { sc.addJobTag(""); return ""; });

// %% local-properties
sc.setJobGroup("g", "described", true);
sc.setLocalProperty("colour", "green");
System.out.println(Stream.of("spark.jobGroup.id", "spark.job.description", "spark.job.interruptOnCancel").map(sc::getLocalProperty).toList());
Thread child = new Thread(() -> {
  System.out.println(ten.map(n -> TaskContext.get().getLocalProperty("colour")).first());
  sc.setLocalProperty("colour", "the child's");
});
sc.setLocalProperty("colour", "later");
child.start();
child.join();
System.out.println(sc.getLocalProperty("colour"));

// %% local-properties-outlive-the-cell
System.out.println(sc.getLocalProperty("colour"));
sc.setLocalProperty("colour", null);
sc.clearJobGroup();
System.out.println(sc.getLocalProperty("colour") + " " + sc.getLocalProperty("spark.job.description"));
sc.setCallSite("my place");
System.out.println(ten.map(n -> n).toString().replaceAll("\\d", ""));
sc.clearCallSite();

// %% status-tracker
sc.setJobGroup("watched", "");
ten.keyBy(n -> n % 2).groupByKey(2).count();
sc.clearJobGroup();
JavaSparkStatusTracker tracker = sc.statusTracker();
while (tracker.getJobIdsForGroup("watched").length == 0 || tracker.getActiveJobIds().length > 0) Thread.sleep(5);
SparkJobInfo job = tracker.getJobInfo(tracker.getJobIdsForGroup("watched")[0]);
System.out.println(job.status() + " " + tracker.getActiveStageIds().length + " " + tracker.getJobInfo(9999) + " " + tracker.getStageInfo(9999));
for (int id : IntStream.of(job.stageIds()).sorted().toArray()) {
  SparkStageInfo stage = tracker.getStageInfo(id);
  System.out.println(List.of(stage.name().split(" ")[0], stage.numTasks(), stage.numCompletedTasks(), stage.numActiveTasks(), stage.numFailedTasks(), stage.currentAttemptId(), Math.abs(System.currentTimeMillis() - stage.submissionTime()) < 600_000));
}

// %% task-listeners
void note(String text) { try { Files.writeString(Path.of("notes"), text + " ", java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND); } catch (java.io.IOException e) { throw new IllegalStateException(e); } }
void listen(int divisor) {
  TaskContext task = TaskContext.get();
  task.addTaskFailureListener((TaskFailureListener) (context, error) -> note("failed:" + error.getClass().getSimpleName()));
  task.addTaskCompletionListener((TaskCompletionListener) context -> note("first:" + context.isCompleted() + ":" + context.isFailed()));
  task.addTaskCompletionListener((TaskCompletionListener) context -> note("second"));
  note("runs:" + task.isCompleted() + ":" + task.cpus() + ":" + (task == TaskContext.get()) + ":" + 1 / divisor);
}
sc.parallelize(List.of(1), 1).foreach(n -> listen(n));
attempt(() -> sc.parallelize(List.of(0), 1).map(n -> { listen(n); return n; }).count());
System.out.println(Arrays.stream(Files.readString(Path.of("notes")).split(" ")).limit(6).toList());
try { ten.foreach(n -> TaskContext.get().addTaskCompletionListener((TaskCompletionListener) context -> { throw new IllegalStateException(); })); }
catch (Exception e) { System.out.println(e.getClass().getSimpleName()); }

// %% chosen-partitions
System.out.println(Arrays.toString(ten.collectPartitions(new int[] {2, 0})) + Arrays.toString(ten.collectPartitions(new int[] {})));
attempt(() -> ten.collectPartitions(new int[] {3}));
System.out.println(ten.rdd().toJavaRDD().collect());

// %% filter-by-range
JavaPairRDD<Integer, Integer> squares = sc.parallelize(upTo(20), 4).mapToPair(n -> new Tuple2<>(n, n * n));
System.out.println(squares.filterByRange(7, 12).keys().glom().collect());
System.out.println(squares.sortByKey().filterByRange(7, 12).keys().glom().collect() + " " + squares.sortByKey().filterByRange(7, 12).partitioner().isPresent());
System.out.println(squares.sortByKey(false).filterByRange(7, 12).keys().glom().collect());
System.out.println(squares.sortByKey(Comparator.reverseOrder()).filterByRange(Comparator.reverseOrder(), 3, 1).keys().glom().collect());

// %% combine-without-map-side
System.out.println(ten.keyBy(n -> n % 2).combineByKey(n -> 1000 + n, Integer::sum, Integer::sum, new HashPartitioner(2), false, null).collect());
System.out.println(ten.keyBy(n -> n % 2).combineByKey(n -> 1000 + n, Integer::sum, Integer::sum, new HashPartitioner(2), true, null).collect());

// %% persistent-rdds
JavaRDD<Integer> kept = ten.map(n -> -n).setName("kept").persist(StorageLevels.MEMORY_AND_DISK_SER);
System.out.println(sc.getPersistentRDDs().get(kept.id()).name() + " " + sc.getPersistentRDDs().size());
kept.unpersist();
System.out.println(sc.getPersistentRDDs() + " " + StorageLevels.create(true, false, false, false, 2).equals(StorageLevel.DISK_ONLY_2()));

// %% checkpoint-files
System.out.println(sc.getCheckpointDir());
sc.setCheckpointDir("checkpoints");
JavaRDD<Integer> saved = ten.map(n -> n * 2);
saved.checkpoint();
System.out.println(saved.getCheckpointFile() + " " + saved.count() + " " + saved.getCheckpointFile().get().startsWith(sc.getCheckpointDir().get()));
System.out.println(sc.checkpointFile(saved.getCheckpointFile().get()).glom().collect());

// %% pipe
System.out.println(ten.pipe("wc -l").map(String::strip).collect() + " " + ten.pipe(List.of("head", "-1")).collect());
System.out.println(sc.parallelize(List.of("é", "b"), 3).pipe(List.of("sh", "-c", "echo $WORD; cat"), Map.of("WORD", "hi")).glom().collect());
System.out.println(sc.parallelize(upTo(100_000), 2).pipe("cat").count() + " " + ten.pipe("cat").toString().replaceAll("\\[.*", ""));
Files.writeString(Path.of("beside.txt"), "linked\n");
System.out.println(ten.pipe(List.of("sh", "-c", "cat beside.txt; touch own.txt"), Map.of(), true, 64).collect() + " " + Files.exists(Path.of("own.txt")));
attempt(() -> ten.pipe(List.of("sh", "-c", "cat; exit 3")).collect());
attempt(() -> ten.pipe("no-such-program-here").collect());

// %% object-files
record Tree(String kind, List<Integer> rings) implements Serializable {}
ten.mapToPair(n -> new Tuple2<>(n, new Tree("oak", List.of(n)))).saveAsObjectFile("trees");
System.out.println(sc.objectFile("trees").map(String::valueOf).takeOrdered(2) + " " + Files.exists(Path.of("trees/_SUCCESS")));
sc.parallelize(upTo(30_000), 1).saveAsObjectFile("numbers");
System.out.println(Files.size(Path.of("numbers/part-00000")) + " " + sc.objectFile("numbers", 5).glom().map(List::size).collect() + " " + sc.objectFile("numbers", 9).collect().equals(upTo(30_000)));
sc.parallelize(Arrays.asList(null, "a"), 3).saveAsObjectFile("sparse");
System.out.println(sc.objectFile("sparse").map(String::valueOf).takeOrdered(5) + " " + sc.objectFile("sparse", 1).getNumPartitions());
attempt(() -> { ten.saveAsObjectFile("trees"); return ""; });
attempt(() -> sc.objectFile("beside.txt").count());
attempt(() -> { ten.map(n -> new Object()).saveAsObjectFile("unsendable"); return ""; });
System.out.println(Files.exists(Path.of("unsendable/_SUCCESS")));

// %% binary-files
Files.createDirectories(Path.of("bytes"));
Files.write(Path.of("bytes/a.bin"), new byte[] {1, 2, 3, 4, 5, 6});
Files.write(Path.of("bytes/b.bin"), new byte[] {7, 8, 9});
Files.write(Path.of("bytes/c.bin"), new byte[] {});
System.out.println(sc.binaryFiles("bytes").getNumPartitions() + " " + sc.binaryFiles("bytes", 8).getNumPartitions());
System.out.println(sc.binaryFiles("bytes").map(file -> file._1().replaceAll(":.*/", ":") + Arrays.toString(file._2().toArray()) + file._2().getPath().equals(file._1())).takeOrdered(5));
try (var in = sc.binaryFiles("bytes/a.bin").values().first().open()) { System.out.println(in.readInt()); }
System.out.println(sc.binaryRecords("bytes", 3).map(Arrays::toString).takeOrdered(5) + " " + sc.binaryRecords("bytes", 3).getNumPartitions());
attempt(() -> sc.binaryRecords("bytes/a.bin", 4).count());

// %% added-files
Files.createDirectories(Path.of("tables/inner"));
Files.writeString(Path.of("tables/inner/beside.txt"), "deep");
sc.addFile("beside.txt");
sc.addFile("beside.txt");
sc.addFile("tables", true);
System.out.println(ten.map(n -> Files.readString(Path.of(SparkFiles.get("beside.txt"))).strip() + Files.readString(Path.of(SparkFiles.getRootDirectory(), "tables/inner/beside.txt"))).first());
attempt(() -> { sc.addFile("absent.txt"); return ""; });
attempt(() -> { sc.addFile("bytes"); return ""; });

// %% added-jars
try (var jar = new java.util.jar.JarOutputStream(Files.newOutputStream(Path.of("words.jar")))) {
  jar.putNextEntry(new java.util.jar.JarEntry("word.txt"));
  jar.write("packed".getBytes());
}
sc.addJar("words.jar");
System.out.println(ten.map(n -> new String(Thread.currentThread().getContextClassLoader().getResourceAsStream("word.txt").readAllBytes())).first());
System.out.println(sc.resources() + " " + sc.sparkUser().isEmpty() + " " + sc.getReadOnlyConf().get("spark.master") + " " + JavaSparkContext.jarOfClass(String.class).length + " " + SparkEnv.get().executorId());

// %% rdds-inside-tasks
// They are parameters so that the functions capture them.
void nest(JavaRDD<Integer> ten, JavaDoubleRDD doubles) {
  attempt(() -> ten.map(n -> doubles.mean()).collect());
  attempt(() -> ten.map(n -> ten.countAsync().get()).collect());
  attempt(() -> ten.map(n -> ten.sample(false, 0.5).count()).collect());
  attempt(() -> ten.map(n -> ten.countApprox(10).toString()).collect());
  attempt(() -> ten.map(n -> ten.pipe("cat").count()).collect());
}
nest(ten, ten.mapToDouble(n -> n));
