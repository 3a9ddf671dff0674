create temp view t as values (1, 'a', 10), (2, 'b', null), (3, 'a', 30), (null, 'c', 40) as t(id, k, v);
select k, sum(v), count(*) from t group by k order by k;
-- k:string! | sum(v):bigint | count(1):bigint!
> a | 40 | 2
> b | NULL | 1
> c | 40 | 1
select ID, cast(v as string), v + 1 as w, w * 2 as twice from t order by id desc nulls first;
-- ID:int | v:string | w:int | twice:int
> NULL | 40 | 41 | 82
> 3 | 30 | 31 | 62
> 2 | NULL | NULL | NULL
> 1 | 10 | 11 | 22
select k from t group by k order by max(v) desc;
-- k:string!
> c
> a
> b
select nope from t;
! ExtendedAnalysisException [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column, variable, or function parameter with name `nope` cannot be resolved. Did you mean one of the following? [`id`, `k`, `v`]. SQLSTATE: 42703; line 1 pos 7;
select k, v from t group by k;
! ExtendedAnalysisException [MISSING_AGGREGATION] The non-aggregating expression "v" is based on columns which are not participating in the GROUP BY clause.
