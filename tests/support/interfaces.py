"""What is public, as read from the code: signatures, flags, routes and fields."""

import dataclasses
import enum
import inspect
import re

import click

import letterduel
from letterduel import web
from letterduel.cli.main import letterduel as main


def signature(function):
    parameters = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]
    text = str(inspect.Signature(parameters))
    return text.replace(repr(letterduel.arena.Limits()), "Limits()")


def attributes(kind):
    """With those that its methods assign."""
    found = (
        {*dir(kind), *(f.name for f in dataclasses.fields(kind))}
        if dataclasses.is_dataclass(kind)
        else {*dir(kind)}
    )
    for base in kind.__mro__:
        if base.__module__.startswith("letterduel"):
            for line in re.findall(r"^ +(self\..*?) = ", inspect.getsource(base), re.M):
                found.update(re.findall(r"self\.(\w+)", line))
            found.update(inspect.get_annotations(base))
    return found


def path_in(line):
    return line.partition("(")[0].partition(":")[0]


def described(module, line):
    """The line as it would be written from the code."""
    path = path_in(line)
    name, _, method = path.partition(".")
    thing = getattr(module, name)
    if isinstance(thing, enum.EnumType | dict):
        return f"{name}: {', '.join(thing)}"
    if line.startswith(f"{name}:"):
        listed = line.removeprefix(f"{name}: ").split(", ")
        return f"{name}: {', '.join(each for each in listed if each in attributes(thing))}"
    return path + (signature(getattr(thing, method) if method else thing) if "(" in line else "")


def sections(file):
    found = {}
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            lines = found.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            lines.append(line)
    return found


def commands(command=main, path=("letterduel",)):
    yield " ".join(path), command
    context = click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(context, name), (*path, name))


def surface(folder):
    for path, command in commands():
        flags = (flag for each in command.params for flag in each.opts + each.secondary_opts)
        yield f"{path}: {' '.join(sorted(flags))}".strip()
    schema = web.create_app(folder).openapi()
    for path, methods in schema["paths"].items():
        yield f"{path}: {' '.join(sorted(methods))}"
    for name, model in schema["components"]["schemas"].items():
        yield f"{name}: {' '.join(sorted(model.get('properties') or model['enum']))}"
