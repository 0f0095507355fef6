"""The skills that a sheet can teach, and the order in which each class takes them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from string import digits
from typing import NamedTuple

from laddergram.files import sections


class Skill(NamedTuple):
    name: str
    label: str
    kind: str  # Of its aim.
    items: tuple[str, ...]
    rule: str  # For the child.
    question: str  # For the teacher to ask.

    def reworded(self, reworded: Callable[[str], str]) -> "Skill":
        return self._replace(label=reworded(self.label), rule=reworded(self.rule), question=reworded(self.question))


class Syllabus(NamedTuple):
    skills: Mapping[str, Skill] = {}
    years: Mapping[str, tuple[str, ...]] = {}  # The names of each class's skills, by the class's short name.

    def senses_meant(self, parts: tuple[str, ...]) -> tuple[str, ...]:
        """Parts that are named together are meant as their skill has them: beside -est, -er is not that of FARMER."""
        for skill in self.skills.values():
            senses = {item.partition("+")[0].rstrip(digits): item for item in skill.items}
            if len(parts) > 1 and senses.keys() == set(parts):
                return tuple(senses[part] for part in parts)
        return parts


def read_syllabus(file: Path) -> Syllabus:
    lines, skills = sections(file), {}
    for name, label, aim, rule, question in (line.split(" | ") for line in lines.get("[skills]", ())):
        kind, *items = aim.split()
        skills[name] = Skill(name, label, kind, tuple(items), rule, question)
    years = (line.split(": ") for line in lines.get("[years]", ()))
    return Syllabus(skills, {stage: tuple(names.split()) for stage, names in years})
