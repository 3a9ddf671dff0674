// %% Functions that do little but read cell variables, which is where a cell differs from a compiled job.
int modulus = 1_000_003;
int perPartition = 5_000_000;
long rounds = 100_000_000;
List<Integer> seeds = List.of(1, 2, 3, 4);

// %%
time("a variable in each of 20 M calls", 3, 5, () -> sc.parallelize(seeds, 4)
    .flatMap(seed -> Stream.iterate(seed, n -> n + 1).limit(perPartition).iterator())
    .map(n -> (long) n * n % modulus)
    .filter(n -> n < modulus / 2)
    .count());
time("a variable in a loop of 400 M", 3, 5, () -> sc.parallelize(seeds, 4)
    .map(seed -> {
      long sum = seed;
      for (long i = 0; i < rounds; i++) sum += (sum ^ i) & modulus;
      return sum;
    })
    .reduce(Long::sum));

// %%
long residue(long n) {
  return n * n % modulus;
}
time("a variable behind a method, 20 M calls", 3, 5, () -> sc.parallelize(seeds, 4)
    .flatMap(seed -> Stream.iterate(seed, n -> n + 1).limit(perPartition).iterator())
    .filter(n -> residue(n) % 2 == 0)
    .count());
