package dev.kindling.profile.plan;

/** A query in all of its stages. */
public record QueryPlans(LogicalPlans logical, PlanTree physical) {}
