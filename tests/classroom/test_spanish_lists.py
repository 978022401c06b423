"""Class lists as Spanish-speaking schools write them."""

import pytest

from tutor.language.languages import named, speaking
from tutor.rosters.reading import read_roster

PUPILS = [("María José", "García", "López"), ("Juan", "de la Cruz", "Pérez"), ("Sofía", "Martín", "del Río")]


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Nombre;Apellidos", "{0};{1} {2}"),
        ("Nombre de pila;Apellido(s)", "{0};{1} {2}"),
        ("Primer apellido;Segundo apellido;Primer nombre", "{1};{2};{0}"),
        ("1er apellido;2º apellido;Nombre", "{1};{2};{0}"),
        ("Ap. Paterno;Ap. Materno;Nombre(s)", "{1};{2};{0}"),
        ("Apellidos y nombre", "{1} {2}, {0}"),
        ("Alumno/a;Curso", "{1} {2}, {0};3A"),
        ("Nombre del estudiante;Nombre del tutor", "{0} {1} {2};Pedro {1}"),
    ],
)
def test_both_surnames_follow_the_first_name_and_nothing_is_asked(heading, row):
    roster = read_roster("\n".join([heading, *(row.format(*pupil) for pupil in PUPILS)]).encode())
    assert [pupil.name for pupil in roster.pupils] == [" ".join(pupil) for pupil in PUPILS]
    assert not roster.warnings


def test_with_no_comma_the_heading_says_that_there_are_two_surnames():
    rows = ["García López María José", "DE LA CRUZ PÉREZ JUAN", "Núñez Iñaki", "del Río Sofía"]
    roster = read_roster("\n".join(["Apellidos y nombres", *rows]).encode())
    assert [(pupil.name, bool(pupil.remark)) for pupil in roster.pupils] == [
        ("María José García López", False),
        ("JUAN DE LA CRUZ PÉREZ", True),
        ("Iñaki Núñez", False),
        ("Sofía del Río", False),
    ]


def test_teachers_and_those_who_have_left_start_unticked():
    rows = ["Ana;Gil;Activo;Estudiante", "Leo;Paz;Baja;Estudiante", "Elena;Ruiz;Activo;Docente"]
    roster = read_roster("\n".join(["Nombre;Apellidos;Estado;Rol", *rows]).encode())
    assert [pupil.name for pupil in roster.pupils] == ["Ana Gil"]


@pytest.mark.parametrize(
    ("language", "encoding", "names"),
    [
        ("es", "cp1252", ["Begoña Muñoz Argüello", "Inés Núñez García", "ÁNGEL PEÑA DÍAZ"]),
        ("en", "cp1250", ["Łukasz Kamiński", "Małgorzata Zielińska", "Józef Wiśniewski"]),
    ],
)
def test_a_csv_from_excel_keeps_its_letters(language, encoding, names):
    with speaking(named(language)):
        roster = read_roster("\r\n".join(["Nombre", *names]).encode(encoding))
    assert [pupil.name for pupil in roster.pupils] == names
