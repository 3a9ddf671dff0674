-- One statement to a line. They are only planned, so the tables can be large.
CREATE TEMP VIEW orders AS SELECT id, id % 5000000 AS customer, id % 900 AS product, int(id % 97) AS amount, date_add(DATE '2024-01-01', int(id % 365)) AS day FROM range(50000000)
CREATE TEMP VIEW customers AS SELECT id, concat('c', id) AS name, id % 40 AS country FROM range(5000000)
CREATE TEMP VIEW products AS SELECT id, concat('p', id) AS name, id % 12 AS category FROM range(900)
CREATE TEMP VIEW countries AS SELECT id, concat('n', id) AS name FROM range(40)

SELECT * FROM orders WHERE amount > 90
SELECT count(*), sum(amount) FROM orders
SELECT product, sum(amount) FROM orders GROUP BY product
SELECT product, sum(amount) AS total FROM orders GROUP BY product HAVING total > 5 ORDER BY total DESC
SELECT product, sum(amount) AS total FROM orders GROUP BY product ORDER BY total DESC LIMIT 10
SELECT product, count(DISTINCT customer) FROM orders GROUP BY product
SELECT count(DISTINCT customer), count(DISTINCT product), sum(amount) FROM orders
SELECT DISTINCT customer, product FROM orders
SELECT product, day, sum(amount) FROM orders GROUP BY ROLLUP (product, day)
SELECT * FROM orders ORDER BY day, id
SELECT p.name, o.amount FROM orders o JOIN products p ON o.product = p.id
SELECT c.name, o.amount FROM orders o JOIN customers c ON o.customer = c.id
SELECT * FROM products p LEFT JOIN orders o ON o.product = p.id
SELECT * FROM orders o LEFT JOIN products p ON o.product = p.id
SELECT * FROM orders o FULL JOIN products p ON o.product = p.id
SELECT * FROM products p LEFT JOIN orders o ON o.product = p.id WHERE o.amount > 3
SELECT /*+ BROADCAST(c) */ * FROM orders o JOIN customers c ON o.customer = c.id
SELECT /*+ SHUFFLE_HASH(p) */ * FROM orders o JOIN products p ON o.product = p.id
SELECT /*+ MERGE(p) */ * FROM orders o JOIN products p ON o.product = p.id
SELECT /*+ SHUFFLE_REPLICATE_NL(p) */ * FROM orders o JOIN products p ON o.product = p.id
SELECT * FROM orders o JOIN countries n ON o.amount BETWEEN n.id AND n.id + 3
SELECT * FROM orders CROSS JOIN customers
SELECT n.name, p.category, sum(amount) FROM orders o, countries n, products p, customers c WHERE o.product = p.id AND o.customer = c.id AND c.country = n.id GROUP BY 1, 2
SELECT o.customer, sum(amount) FROM orders o JOIN customers c ON o.customer = c.id GROUP BY o.customer
SELECT * FROM customers c JOIN (SELECT customer, max(day) FROM orders GROUP BY customer) o ON o.customer = c.id
SELECT * FROM orders a JOIN orders b ON a.customer = b.customer AND a.id < b.id
SELECT * FROM customers WHERE id IN (SELECT customer FROM orders WHERE amount > 50)
SELECT * FROM orders WHERE product NOT IN (SELECT id FROM products WHERE category = 1)
SELECT * FROM customers c WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.customer = c.id)
SELECT * FROM customers c WHERE country = 1 OR EXISTS (SELECT 1 FROM orders o WHERE o.customer = c.id)
SELECT * FROM orders WHERE amount > (SELECT avg(amount) FROM orders)
SELECT * FROM orders a WHERE amount > (SELECT avg(amount) FROM orders b WHERE a.product = b.product)
SELECT name, (SELECT count(*) FROM orders o WHERE o.customer = c.id) FROM customers c
SELECT *, sum(amount) OVER (PARTITION BY customer ORDER BY day) FROM orders
SELECT *, rank() OVER (PARTITION BY product ORDER BY amount), avg(amount) OVER (PARTITION BY product), lag(day) OVER (PARTITION BY customer ORDER BY id) FROM orders
SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY product ORDER BY amount DESC) AS n FROM orders) WHERE n <= 3
SELECT product, day, sum(sum(amount)) OVER (PARTITION BY product ORDER BY day) FROM orders GROUP BY product, day
SELECT customer FROM orders UNION SELECT id FROM customers UNION SELECT id FROM products
SELECT id FROM customers EXCEPT SELECT customer FROM orders
SELECT customer FROM orders INTERSECT SELECT id FROM customers
SELECT * FROM (SELECT product, day, amount FROM orders) PIVOT (sum(amount) FOR product IN (1, 2, 3))
SELECT customer, count(*) FROM (SELECT /*+ REPARTITION(customer) */ * FROM orders) GROUP BY customer
