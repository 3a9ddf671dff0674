package dev.kindling.kernel.bytecode;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.constant.DirectMethodHandleDesc;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Gives a scope to each lambda of one class that can reach a variable. Every such lambda has a
 * generated class of its own to carry the scope, so that the JIT sees through it.
 */
final class ScopedLambdas {
  private final String owner;
  private final Reachability reachability;
  private final ClassFile classFile;
  private final Loader loader;
  private final Set<String> generated = new HashSet<>();

  /** The names of the methods that are the bodies of {@link LeafLambda}s. */
  private final Set<String> leaves;

  ScopedLambdas(ClassModel model, Reachability reachability, ClassFile classFile, Loader loader) {
    this.owner = Names.of(model);
    this.reachability = reachability;
    this.classFile = classFile;
    this.loader = loader;
    leaves =
        model.methods().stream()
            .filter(method -> !Names.isLambdaDeserializer(method))
            .flatMap(method -> method.code().stream())
            .flatMap(CodeModel::elementStream)
            .flatMap(element -> LambdaSite.at(owner, element).stream())
            .filter(this::canBeLeaf)
            .map(site -> site.body().methodName())
            .collect(Collectors.toSet());
  }

  /** Whether a method is to be given its scope as a last argument. */
  boolean isLeaf(MethodModel method) {
    return leaves.contains(method.methodName().stringValue());
  }

  /** Rewrites each instruction that makes such a lambda. */
  CodeTransform scoping() {
    return (code, element) ->
        LambdaSite.at(owner, element)
            .ifPresentOrElse(site -> make(code, site), () -> code.with(element));
  }

  /** The compiler gives each serializable lambda a body that no other shares. */
  private boolean canBeLeaf(LambdaSite site) {
    DirectMethodHandleDesc body = site.body();
    return site.isSerializable()
        && body.kind() == DirectMethodHandleDesc.Kind.STATIC
        && body.methodName().startsWith("lambda$")
        && !reachability.dataNeedsScope()
        && reachability.canBeHandedItsScope(owner, body.methodName() + body.lookupDescriptor());
  }

  private void make(CodeBuilder code, LambdaSite site) {
    reachability.addLambda(site.name(), site.instruction());
    if (leaves.contains(site.body().methodName())) {
      var leaf = new LeafLambda(site);
      generate(site, leaf::generate);
      leaf.make(code);
    } else if (reachability.needsScope(site.name())) {
      var wrapper = new EnteringWrapper(site);
      generate(site, wrapper::generate);
      wrapper.make(code);
    } else {
      code.with(site.instruction());
    }
  }

  private void generate(LambdaSite site, Consumer<ClassBuilder> carrier) {
    if (generated.add(site.name())) {
      loader.add(site.name(), classFile.build(site.carrier(), carrier));
    }
  }
}
