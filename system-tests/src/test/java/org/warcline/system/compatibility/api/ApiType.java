package org.warcline.system.compatibility.api;

import com.google.common.collect.Streams;
import com.google.common.reflect.TypeToken;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A type and its members, as code in another package can use them. */
public record ApiType(Declaration type, List<Declaration> members) {
    /** With all that it inherits. */
    public static ApiType of(Class<?> type) {
        return of(type, member -> true);
    }

    /** Without what it inherits ready-made from other projects, which would only lengthen a listing. */
    public static ApiType briefly(Class<?> type) {
        return of(
                type,
                member -> Modifier.isAbstract(member.getModifiers())
                        || (member.getDeclaringClass().getClassLoader() == type.getClassLoader()
                                && !Set.of("equals", "hashCode", "toString").contains(member.getName())));
    }

    public static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static ApiType of(Class<?> type, Predicate<Member> wanted) {
        Stream<Declaration> supertypes = TypeToken.of(type).getTypes().stream()
                .filter(above -> above.getRawType() != type
                        && above.getRawType() != Object.class
                        && isVisible(above.getRawType()))
                .map(above -> Declaration.of(0, "extends " + above.getType().getTypeName()));
        Stream<Member> inheritedProtected = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(above -> Stream.<Member>concat(
                        Stream.of(above.getDeclaredFields()), Stream.of(above.getDeclaredMethods())))
                .filter(member -> Modifier.isProtected(member.getModifiers()));
        Map<String, Declaration> members = new TreeMap<>();
        // The nearest declaration comes first, and hides those that it overrides.
        Streams.<Member>concat(
                        Stream.of(type.getDeclaredConstructors()),
                        Stream.of(type.getFields()),
                        Stream.of(type.getMethods()),
                        inheritedProtected)
                .filter(member -> isVisible(member.getModifiers()) && wanted.test(member))
                .forEach(member -> {
                    Declaration declared = Declaration.of(member.getModifiers(), signature(member));
                    members.putIfAbsent(member.getName() + " " + declared.signature(), declared);
                });
        String kind = type.isAnnotation()
                ? "annotation"
                : type.isInterface() ? "interface" : type.isEnum() ? "enum" : "class";
        // Whether an enum is final, sealed or abstract depends only on the bodies of its constants.
        int modifiers =
                type.isEnum() ? (type.getModifiers() & ~Modifier.ABSTRACT) | Modifier.FINAL : type.getModifiers();
        Declaration head =
                Declaration.of(modifiers, kind + " " + type.getName() + typeParameters(type.getTypeParameters()));
        return new ApiType(
                type.isSealed() && !type.isEnum() ? Declaration.parse("sealed " + head) : head,
                Stream.concat(
                                supertypes.sorted(Comparator.comparing(Declaration::signature)),
                                members.values().stream())
                        .toList());
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.getGenericType().getTypeName() + " " + field.getName();
        }
        Executable executable = (Executable) member;
        String name = member instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName()
                : "new";
        String parameters = names(executable.getGenericParameterTypes(), ", ");
        String checked = Stream.of(executable.getExceptionTypes())
                .filter(thrown ->
                        !RuntimeException.class.isAssignableFrom(thrown) && !Error.class.isAssignableFrom(thrown))
                .map(Class::getName)
                .sorted()
                .collect(Collectors.joining(", "));
        return typeParameters(executable.getTypeParameters()) + " " + name
                + "(" + (executable.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (checked.isEmpty() ? "" : " throws " + checked);
    }

    private static String typeParameters(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable.getName()
                                + (" extends " + names(variable.getBounds(), " & "))
                                        .replace(" extends java.lang.Object", ""))
                        .collect(Collectors.joining(", ", "<", ">"));
    }

    private static String names(Type[] types, String separator) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(separator));
    }

    /** Reads what {@link #toString} wrote, with an empty line between two types. */
    public static List<ApiType> parse(String listing) {
        return Stream.of(listing.split("\\R\\R"))
                .filter(block -> !block.startsWith("#"))
                .map(block -> block.lines().map(Declaration::parse).toList())
                .map(lines -> new ApiType(lines.get(0), lines.subList(1, lines.size())))
                .toList();
    }

    public String name() {
        return type.signature().split("[ <]")[1];
    }

    /** Whether code elsewhere can extend or implement it. */
    boolean isOpen() {
        return !type.is("final")
                && !type.is("sealed")
                && (!type.signature().startsWith("class ")
                        || members.stream()
                                .anyMatch(member -> member.signature().matches("(<.*> )?new\\(.*")));
    }

    @Override
    public String toString() {
        return type + members.stream().map(member -> "\n    " + member).collect(Collectors.joining());
    }
}
