"""Makes an android.jar to compile against: every public class and member, and no code.

usage: android_jar.py current.txt framework-res.apk android.jar
"""

import re
import struct
import sys
from collections import defaultdict
from collections.abc import Iterable
from zipfile import ZipFile

from signatures import Access, Class, Field, Method, read_classes

MAGIC = b"\xca\xfe\xba\xbe"
JAVA_8 = 52
UTF8, INTEGER, LONG, CLASS, STRING = b"\x01", b"\x03", b"\x05", b"\x07", b"\x08"


def shorts(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


def counted(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return shorts(len(listed)) + b"".join(listed)


class ClassWriter:
    """Writes one class file, gathering its constant pool on the way."""

    def __init__(self) -> None:
        self.pool: dict[bytes, int] = {}
        self.next_index = 1

    def constant(self, entry: bytes) -> int:
        if entry not in self.pool:
            self.pool[entry] = self.next_index
            self.next_index += 2 if entry.startswith(LONG) else 1
        return self.pool[entry]

    def text(self, text: str) -> int:
        return self.constant(UTF8 + shorts(len(text.encode())) + text.encode())

    def type(self, name: str) -> int:
        return self.constant(CLASS + shorts(self.text(name)))

    def types(self, names: list[str]) -> bytes:
        return counted(shorts(self.type(name)) for name in names)

    def attribute(self, name: str, body: bytes) -> bytes:
        return shorts(self.text(name)) + struct.pack(">I", len(body)) + body

    def value(self, field: Field) -> int | None:
        """Any other constant stays a plain field, which the device looks up."""
        literal = field.literal or ""
        if field.descriptor == "I" and re.fullmatch(r"-?\d+", literal):
            return self.constant(INTEGER + struct.pack(">i", int(literal)))
        if field.descriptor == "J" and re.fullmatch(r"-?\d+L", literal):
            return self.constant(LONG + struct.pack(">q", int(literal[:-1])))
        if literal.startswith('"') and "\\" not in literal:
            return self.constant(STRING + shorts(self.text(literal[1:-1])))
        return None

    def member(self, member: Field | Method, attributes: list[bytes]) -> bytes:
        return shorts(member.access, self.text(member.name), self.text(member.descriptor)) + counted(attributes)

    def field(self, field: Field) -> bytes:
        value = self.value(field)
        return self.member(field, [self.attribute("ConstantValue", shorts(value))] if value else [])

    def method(self, method: Method) -> bytes:
        return self.member(method, [self.attribute("Exceptions", self.types(method.throws))] if method.throws else [])

    def nesting(self, inner: Class) -> bytes:
        outer, _, simple_name = inner.name.rpartition("$")
        return shorts(self.type(inner.name), self.type(outer), self.text(simple_name), inner.access)

    def write(self, written: Class, nested: list[Class]) -> bytes:
        # `protected` and `static` belong in InnerClasses only.
        access = int(written.access) & ~int(Access.PROTECTED | Access.STATIC) | Access.PUBLIC
        body = (
            shorts(access, self.type(written.name), self.type(written.parent))
            + self.types(written.interfaces)
            + counted(map(self.field, written.fields))
            + counted(map(self.method, written.methods))
            + counted([self.attribute("InnerClasses", counted(map(self.nesting, nested)))])
        )
        return MAGIC + shorts(0, JAVA_8, self.next_index) + b"".join(self.pool) + body


def main(signature_file: str, resources_apk: str, jar_file: str) -> None:
    with open(signature_file, encoding="utf-8") as lines:
        classes = read_classes(lines)
    # An inner class is listed both in its own file and in its outer class's.
    nested: defaultdict[str, list[Class]] = defaultdict(list)
    for inner in (each for each in classes if "$" in each.name):
        nested[inner.name].append(inner)
        nested[inner.name.rpartition("$")[0]].append(inner)
    with ZipFile(jar_file, "w") as jar, ZipFile(resources_apk) as resources:
        for name in ("AndroidManifest.xml", "resources.arsc"):
            jar.writestr(name, resources.read(name))
        for each in classes:
            jar.writestr(f"{each.name}.class", ClassWriter().write(each, nested[each.name]))


if __name__ == "__main__":
    main(*sys.argv[1:])
