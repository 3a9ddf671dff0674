create or replace temp view t as select id, id % 7 k, cast(id % 5 as string) s from range(0, 20, 1, 4);
select spark_partition_id() p, sort_array(collect_list(id)) ids from (select /*+ repartition(3, k, s) */ * from t) group by p;
-- p:int! | ids:array<bigint>!
> 0 | [3, 4, 5, 7, 11, 13, 14, 15]
> 1 | [1, 6, 10, 12, 17, 19]
> 2 | [0, 2, 8, 9, 16, 18]
select p, count(*) from (select spark_partition_id() p from (select /*+ repartition(3) */ * from t)) group by p;
-- p:int! | count(1):bigint!
> 0 | 7
> 1 | 7
> 2 | 6
select p, min(id), max(id) from (select spark_partition_id() p, id from (select /*+ repartition_by_range(3, id) */ * from t)) group by p;
-- p:int! | min(id):bigint | max(id):bigint
> 0 | 0 | 6
> 1 | 7 | 13
> 2 | 14 | 19
select p, min(id), max(id) from (select spark_partition_id() p, id from (select /*+ coalesce(2) */ * from t)) group by p;
-- p:int! | min(id):bigint | max(id):bigint
> 0 | 0 | 9
> 1 | 10 | 19
select distinct spark_partition_id() from (select /*+ rebalance(k) */ * from t);
-- SPARK_PARTITION_ID():int!
> 0
select id from t tablesample (30 percent) repeatable (7);
-- id:bigint!
> 0
> 7
> 12
> 13
> 15
> 19
select monotonically_increasing_id() place, * from (select k, count(*) from t group by k);
-- place:bigint! | k:bigint | count(1):bigint!
> 0 | 0 | 3
> 1 | 1 | 3
> 2 | 3 | 3
> 3 | 2 | 3
> 4 | 4 | 3
> 5 | 6 | 2
> 6 | 5 | 3
select monotonically_increasing_id() place, * from (select s, max(s) from t group by s);
-- place:bigint! | s:string | max(s):string
> 0 | 0 | 0
> 1 | 1 | 1
> 2 | 2 | 2
> 3 | 3 | 3
> 4 | 4 | 4
select monotonically_increasing_id() place, * from (select a.id, b.id from (select * from t where id < 3) a join t b on a.k = b.k);
-- place:bigint! | id:bigint! | id:bigint!
> 0 | 0 | 14
> 1 | 0 | 7
> 2 | 0 | 0
> 3 | 1 | 15
> 4 | 1 | 8
> 5 | 1 | 1
> 6 | 2 | 16
> 7 | 2 | 9
> 8 | 2 | 2
select monotonically_increasing_id() place, * from (select * from values (1), (4), (null), (6) a(x) full join values (0), (4), (5), (null) b(y) on x = y);
-- place:bigint! | x:int | y:int
> 0 | NULL | NULL
> 1 | NULL | NULL
> 2 | NULL | 0
> 3 | 1 | NULL
> 4 | 4 | 4
> 5 | NULL | 5
> 6 | 6 | NULL
select monotonically_increasing_id() place, * from (select id, rank() over (partition by s order by k) from t where id < 9);
-- place:bigint! | id:bigint! | RANK() OVER (PARTITION BY s ORDER BY k ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW):int!
> 0 | 0 | 1
> 1 | 5 | 2
> 2 | 1 | 1
> 3 | 6 | 2
> 4 | 7 | 1
> 5 | 2 | 2
> 6 | 8 | 1
> 7 | 3 | 2
> 8 | 4 | 1
select count(distinct s), count(distinct s) filter (where id > 17), sum(id), count(distinct 1) from t;
-- count(DISTINCT s):bigint! | count(DISTINCT s) FILTER (WHERE (id > 17)):bigint! | sum(id):bigint | count(DISTINCT 1):bigint!
> 5 | 2 | 190 | 1
select * from (select id from t order by id desc limit 4 offset 2) where id % 2 = 0;
-- id:bigint!
> 16
> 14
select * from (select id from t order by id offset 18) union all (select id from t limit 0);
-- id:bigint!
> 18
> 19
select id, lag(v, 1, -id) ignore nulls over w a, lead(v, 2) ignore nulls over w b, lag(v, 0) over w c, lead(v, -1) over w d from (select id, if(id % 3 = 0, null, id) v from range(7)) window w as (order by id);
-- id:bigint! | a:bigint | b:bigint | c:bigint | d:bigint
> 0 | 0 | 2 | NULL | NULL
> 1 | -1 | 4 | 1 | NULL
> 2 | 1 | 5 | 2 | 1
> 3 | 2 | 5 | NULL | 2
> 4 | 2 | NULL | 4 | NULL
> 5 | 4 | NULL | 5 | 4
> 6 | 5 | NULL | NULL | 5
select id, x from range(3) lateral view outer explode(if(id = 1, null, array(id, 7))) as x;
-- id:bigint! | x:bigint
> 0 | 0
> 0 | 7
> 1 | NULL
> 2 | 2
> 2 | 7
select id, (select max(id) from t where id < 0) from range(2);
-- id:bigint! | scalarsubquery():bigint
> 0 | NULL
> 1 | NULL
select (select id from t);
! SparkException [SCALAR_SUBQUERY_TOO_MANY_ROWS]
select id from range(3) where id not in (select if(id = 9, null, id) from t where id > 1);
-- id:bigint!
with recursive r(n) as (select 1 union all select n + 1 from r where n < 100) select count(*) from r;
-- count(1):bigint!
> 100
with recursive r(n) as (select 1 union all select n + 1 from r where n < 101) select count(*) from r;
! SparkException [RECURSION_LEVEL_LIMIT_EXCEEDED]
with recursive r(n) as (select 1 union all select n + 1 from r) select * from r limit 3;
-- n:int
> 1
> 2
> 3
with recursive r(n, x) as (select 1, 0L union all select n + 1, floor(rand(3) * 1000) from r where n < 5) select * from r;
-- n:int | x:bigint
> 1 | 0
> 2 | 257
> 3 | 953
> 4 | 23
> 5 | 70
