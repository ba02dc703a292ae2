import openpyxl
import pytest

from tests.support.conversation import ENGLISH
from tests.support.wording import english
from voicehang.app.classroom.pupils import NewPupil
from voicehang.app.classroom.roster import pupils_in, read_roster
from voicehang.protocol.lines import MessageError

BOTH = ["Ann Lee", "Bo van Dam"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n\n  Bo  van Dam \n",
        "Lee, Ann\r\nvan Dam, Bo",
        '"Lee, Ann",4B\n"van Dam, Bo",4B',
        "Ann,Lee\nBo,van Dam",
        "1\tAnn\tLee\t2018-03-01\n2\tBo\tvan Dam\tbo@example.org",
        "1. Lee, Ann\n2. van Dam, Bo",
        'Surname,Forename,Notes\nLee,Ann,"Two\nlines"\nvan Dam,Bo,a;b',
        "Name\nLee, Ann\nBo van Dam",
        "Class 4B;;\n;;\nSurname;Notes;First name\nLee;left-handed;Ann\nvan Dam;;Bo\n;;",
        "Apellidos, Nombre\nLee, Ann\nvan Dam, Bo",
    ],
)
def test_each_line_is_one_pupil(text):
    assert [pupil.name for pupil in pupils_in(text)] == BOTH


def test_a_workbook_gives_names_and_groups(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Last name", "First name", "Group"], ["Lee", "Ann", "Owls"], ["van Dam", "Bo"]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    pupils = read_roster(tmp_path / "class.xlsx", ENGLISH)
    assert pupils == [NewPupil("Ann Lee", "Owls"), NewPupil("Bo van Dam")]


def test_a_workbook_may_have_a_whole_name_in_one_cell(tmp_path):
    book = openpyxl.Workbook()
    for name in ("Lee, Ann", "van Dam, Bo", "Mary-Jane O'Neil"):
        book.active.append([name])
    book.save(tmp_path / "class.xlsx")
    names = [pupil.name for pupil in read_roster(tmp_path / "class.xlsx", ENGLISH)]
    assert names == [*BOTH, "Mary-Jane O'Neil"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ann\nBo, Cy, Di", "line 2 has more than"),
        ("Ann\n" + "x" * 61, "line 2 needs a name"),
        ("Ann\n\x1b[2JBo", "line 2 needs a name"),
        ('"Ann\nBo', "quotation mark"),
        (" \n", "no names"),
        ("\n".join(f"Pupil {number}" for number in range(2001)), "at most 2,000"),
    ],
    ids=range(6),
)
def test_a_roster_that_could_be_misread_is_refused(text, said):
    with pytest.raises(MessageError) as refusal:
        pupils_in(text)
    assert said in english(refusal.value.message)
