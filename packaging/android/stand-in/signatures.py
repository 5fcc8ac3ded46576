"""Reads Android's public API from its signature file, `current.txt`, with generics erased."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntFlag

TypeBounds = dict[str, str]


class Access(IntFlag):
    """The flags of the class file format."""

    PUBLIC = 0x1
    PROTECTED = 0x4
    STATIC = 0x8
    FINAL = 0x10
    VARARGS = 0x80
    INTERFACE = 0x200
    ABSTRACT = 0x400
    ANNOTATION = 0x2000
    ENUM = 0x4000


MODIFIERS = {
    "public": Access.PUBLIC,
    "protected": Access.PROTECTED,
    "static": Access.STATIC,
    "final": Access.FINAL,
    "abstract": Access.ABSTRACT,
}
PRIMITIVES = dict(void="V", boolean="Z", byte="B", char="C", short="S", int="I", long="J", float="F", double="D")
STRING = r'"(?:\\.|[^"\\])*"'
ANNOTATION = r"@(?!interface )[\w.]+(\([^()]*\))? ?"


@dataclass
class Field:
    access: Access
    name: str
    descriptor: str
    literal: str | None


@dataclass
class Method:
    access: Access
    name: str
    descriptor: str
    throws: list[str]


@dataclass
class Class:
    access: Access
    name: str
    parent: str
    interfaces: list[str]
    bounds: TypeBounds
    fields: list[Field] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)


def read_classes(lines: Iterable[str]) -> list[Class]:
    classes: list[Class] = []
    package = ""
    for raw in lines:
        line = re.sub(ANNOTATION, "", re.sub(STRING, '""', raw.strip()))
        if line.startswith("package "):
            package = line.split()[1]
        elif line.endswith("{"):
            classes.append(read_class(line, package))
        elif line.startswith(("field ", "enum_constant ")):
            classes[-1].fields.append(read_field(line, raw, classes[-1]))
        elif line.startswith(("method ", "ctor ")):
            classes[-1].methods.append(read_method(line, classes[-1]))
    return classes


def read_class(line: str, package: str) -> Class:
    words = erase(line).replace(",", " ").split()[:-1]
    at = next(index for index, word in enumerate(words) if word in ("class", "interface", "@interface", "enum"))
    kind, name, *rest = words[at:]
    access, parent = access_of(words[:at]), "java/lang/Object"
    if kind.endswith("interface"):
        access |= Access.INTERFACE | Access.ABSTRACT | Access.STATIC
        if kind == "@interface":
            access |= Access.ANNOTATION
    elif kind == "enum":
        access, parent = access | Access.ENUM | Access.FINAL | Access.STATIC, "java/lang/Enum"
    elif rest[:1] == ["extends"]:
        parent, rest = binary_name(rest[1]), rest[2:]
    interfaces = [binary_name(word) for word in rest if word not in ("extends", "implements")]
    bounds = type_bounds(line, f".*?{re.escape(f'{kind} {name}')}<")
    return Class(access, binary_name(f"{package}.{name}"), parent, interfaces, bounds)


def read_field(line: str, raw: str, owner: Class) -> Field:
    *modifiers, kind, name = erase(line.split(" = ")[0]).rstrip(";").split()
    value = re.search(f"{re.escape(name)} = ({STRING}|[^;]*);", raw)
    return Field(access_of(modifiers), name, descriptor(kind, owner.bounds), value[1] if value else None)


def read_method(line: str, owner: Class) -> Method:
    bounds = owner.bounds | type_bounds(line, r"\w+ (?:[a-z]+ )*<")
    head, parameters, tail = re.split(r"[()]", erase(line).rstrip(";"), maxsplit=2)
    words = head.split()
    access = access_of(words[:-1])
    if "..." in parameters:
        access |= Access.VARARGS
    if Access.INTERFACE in owner.access and not {"default", "static"} & set(words):
        access |= Access.ABSTRACT
    result, name = ("void", "<init>") if words[0] == "ctor" else words[-2:]
    taken = "".join(descriptor(kind.strip(), bounds) for kind in parameters.split(",") if kind)
    throws = [binary_name(bounds.get(kind, kind)) for kind in tail.partition("throws")[2].replace(",", " ").split()]
    return Method(access, name, f"({taken}){descriptor(result, bounds)}", throws)


def access_of(words: list[str]) -> Access:
    return Access(sum(MODIFIERS.get(word, 0) for word in words))


def erase(text: str) -> str:
    while (shorter := re.sub(r"<[^<>]*>", "", text)) != text:
        text = shorter
    return text


def type_bounds(line: str, opening: str) -> TypeBounds:
    """What each type variable is erased to. `opening` matches the line up to the `<` that declares them."""
    found = re.match(opening, line)
    if not found:
        return {}
    declarations = map(str.split, erase(line[found.end() :]).partition(">")[0].split(","))
    return {words[0]: words[2] if len(words) > 2 else "Object" for words in declarations}


def descriptor(kind: str, bounds: TypeBounds) -> str:
    kind = kind.replace("...", "[]")
    element = kind.replace("[]", "")
    while element in bounds:
        element = bounds[element]
    return "[" * kind.count("[") + (PRIMITIVES.get(element) or f"L{binary_name(element)};")


def binary_name(dotted: str) -> str:
    """`android.os.Build.VERSION` is `android/os/Build$VERSION`. The file leaves out `java.lang`."""
    parts = dotted.split(".")
    first_class = next(index for index, part in enumerate(parts) if part[0].isupper())
    return "/".join([*(parts[:first_class] or ["java", "lang"]), "$".join(parts[first_class:])])
