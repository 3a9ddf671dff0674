// %% Prints a job's name, its median time in milliseconds, and its result.
void time(String name, int warmUps, int runs, java.util.function.Supplier<Object> job) {
  for (int i = 0; i < warmUps; i++) job.get();
  double[] millis = new double[runs];
  Object result = null;
  for (int i = 0; i < runs; i++) {
    long start = System.nanoTime();
    result = job.get();
    millis[i] = (System.nanoTime() - start) / 1e6;
  }
  Arrays.sort(millis);
  System.out.println(name + "\t" + millis[runs / 2] + "\t" + result);
}
