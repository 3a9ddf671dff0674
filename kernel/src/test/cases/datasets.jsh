// %% setup
import org.apache.spark.sql.expressions.Aggregator;
import scala.collection.JavaConverters;
import scala.collection.Seq;

public enum Size { SMALL, LARGE }

public class Parcel implements Serializable {
  private Size size;
  private List<String> stops;
  public Size getSize() { return size; }
  public void setSize(Size size) { this.size = size; }
  public List<String> getStops() { return stops; }
  public void setStops(List<String> stops) { this.stops = stops; }
}

Dataset<Row> parcels = spark.read().json(spark.createDataset(
    List.of("{'size': 'SMALL', 'stops': ['Oslo', 'Rome']}", "{'size': 'LARGE', 'stops': []}"),
    Encoders.STRING()));

// %% a-bean-from-a-cell
parcels.as(Encoders.bean(Parcel.class))
    .filter((FilterFunction<Parcel>) parcel -> parcel.getSize() == Size.SMALL)
    .flatMap((FlatMapFunction<Parcel, String>) parcel -> parcel.getStops().iterator(), Encoders.STRING())
    .show();

// %% kryo-for-a-class-that-is-not-serializable
public class Tally {
  final int count;
  Tally(int count) { this.count = count; }
}
System.out.println(spark.range(3)
    .map((MapFunction<Long, Tally>) id -> new Tally(id.intValue()), Encoders.kryo(Tally.class))
    .repartition(2)
    .map((MapFunction<Tally, Integer>) tally -> tally.count, Encoders.INT())
    .orderBy("value")
    .collectAsList());

// %% a-function-of-an-array-that-captures-a-variable
String arrow = " > ";
UDF1<Seq<String>, String> route = stops -> String.join(arrow, JavaConverters.seqAsJavaList(stops));
parcels.select(udf(route, DataTypes.StringType).apply(col("stops"))).show();

// %% a-join-on-a-scala-sequence
parcels.join(parcels.select("size"), JavaConverters.asScalaBuffer(List.of("size")).toSeq(), "left")
    .orderBy("size")
    .show();

// %% an-aggregator-from-a-cell
public class Stops extends Aggregator<Parcel, Integer, Integer> {
  public Integer zero() { return 0; }
  public Integer reduce(Integer stops, Parcel parcel) { return stops + parcel.getStops().size(); }
  public Integer merge(Integer one, Integer other) { return one + other; }
  public Integer finish(Integer stops) { return stops; }
  public Encoder<Integer> bufferEncoder() { return Encoders.INT(); }
  public Encoder<Integer> outputEncoder() { return Encoders.INT(); }
}
parcels.as(Encoders.bean(Parcel.class)).select(new Stops().toColumn().name("stops")).show();
