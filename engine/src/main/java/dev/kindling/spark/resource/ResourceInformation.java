package dev.kindling.spark.resource;

import java.io.Serializable;

/** The devices of one kind. */
public class ResourceInformation implements Serializable {
  private static final long serialVersionUID = 1;

  private final String name;
  private final String[] addresses;

  public ResourceInformation(String name, String[] addresses) {
    this.name = name;
    this.addresses = addresses.clone();
  }

  public String name() {
    return name;
  }

  public String[] addresses() {
    return addresses.clone();
  }
}
