package dev.kindling.kernel.message;

/**
 * One message.
 *
 * @param parentId the id of the request that it answers, which is empty if there is none
 */
public record Message(String id, String parentId, Content content) {}
