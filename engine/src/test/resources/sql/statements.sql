create database shop_cases;
use shop_cases;
create table item (id int, price decimal(5,2), kind string) using parquet partitioned by (kind);
insert into item values (1, 2.5, 'tea'), (2, 10, 'jam');
insert into item (kind, id) values ('oil', 3);
insert into item by name select 'tea' as kind, 4 as id, 1.239 as price;
select * from item order by id;
-- id:int | price:decimal(5,2) | kind:string
> 1 | 2.50 | tea
> 2 | 10.00 | jam
> 3 | NULL | oil
> 4 | 1.24 | tea
insert into item values (5, 1);
! AnalysisException [INSERT_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS]
insert into item values ('five', 1, 'tea');
! AnalysisException [INCOMPATIBLE_DATA_FOR_TABLE.CANNOT_SAFELY_CAST]
create view cheap as select * from item where price < 5;
cache table cheap;
insert into item select id + 10, price, kind from item where id = 1;
select * from cheap order by id;
-- id:int | price:decimal(5,2) | kind:string
> 1 | 2.50 | tea
> 4 | 1.24 | tea
> 11 | 2.50 | tea
create table item (id int) using parquet;
! TableAlreadyExistsException [TABLE_OR_VIEW_ALREADY_EXISTS]
create table if not exists item (id int) using parquet;
create table copy using parquet as select id, kind from item where id < 3;
insert overwrite copy values (9, 'new');
table copy;
-- id:int | kind:string
> 9 | new
create view everything as select * from copy;
drop table copy;
create table copy using parquet as select 'x' as kind, 7L as id, true as extra;
table everything;
-- id:int | kind:string
> 7 | x
truncate table copy;
select count(*) from shop_cases.copy;
-- count(1):bigint!
> 0
create temp view loop as select 1 as n;
create or replace temp view loop as select * from loop;
! AnalysisException [RECURSIVE_VIEW]
create temp view twice as select 1 as n, 2 as N;
! AnalysisException [COLUMN_ALREADY_EXISTS]
show tables;
-- namespace:string! | tableName:string! | isTemporary:boolean!
> shop_cases | cheap | false
> shop_cases | copy | false
> shop_cases | everything | false
> shop_cases | item | false
>  | loop | true
describe copy;
-- col_name:string! | data_type:string! | comment:string
> kind | string | NULL
> id | bigint | NULL
> extra | boolean | NULL
drop view item;
! AnalysisException [WRONG_COMMAND_FOR_OBJECT_TYPE]
drop table missing;
! NoSuchTableException [TABLE_OR_VIEW_NOT_FOUND]
drop table if exists missing;
use default;
drop database shop_cases;
! AnalysisException [SCHEMA_NOT_EMPTY]
drop database shop_cases cascade;
select * from shop_cases.item;
! ExtendedAnalysisException [TABLE_OR_VIEW_NOT_FOUND]
create table sized_cases (name varchar(3), sex char(1), n int not null) using parquet;
insert into sized_cases values ('abc', 'f', 1), (null, null, 2);
insert into sized_cases values ('abcd', 'f', 1);
! SparkRuntimeException [EXCEED_LIMIT_LENGTH]
insert into sized_cases values ('a', 'f', null);
select * from sized_cases where sex = 'f';
-- name:string | sex:string | n:int
> abc | f | 1
> a | f | NULL
drop table sized_cases;
