"""Small models of what each course system exports, and of what it does with an upload.

Canvas's follows `lib/gradebook_importer.rb`, and Moodle's `mod/assign/feedback/offline/`. The other two have no public
source, so theirs follow the makers' help pages. Where those are silent, a blank cell is taken to erase a mark.
"""

import csv
import io
import re


def table(rows, **style):
    text = io.StringIO()
    csv.writer(text, **style).writerows(rows)
    return text.getvalue()


def rows_of(upload):
    return list(csv.reader(io.StringIO(upload.decode("utf-8-sig"))))


class Site:
    """A course with a quiz and the wheel, which is out of 20. `marks` is by id and assignment."""

    def __init__(self, people, teams=()):
        self.people, self.teams, self.marks, self.comments = people, teams, {}, {}

    def cells(self, id_):
        return [self.marks.get((id_, assignment), "") for assignment in ("quiz", "wheel")]

    def enter(self, id_, assignment, cell):
        assert id_ in self.people, id_
        if cell == "":
            self.marks.pop((id_, assignment), None)
        else:
            self.marks[id_, assignment] = cell if cell == "EX" else float(cell)


class Canvas(Site):
    HEADINGS = {"Quiz (7)": "quiz", "Wheel (8)": "wheel"}

    def file(self, id_):
        first, last = self.people[id_].lower().split()
        team = next((f"team{nth}" for nth, team in enumerate(self.teams) if id_ in team), None)
        return f"{team or last + first}_{id_}_9{id_}_main.cpp"

    def export(self):
        rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *self.HEADINGS, "Current Score"]]
        rows.append(["    Points Possible", "", "", "", "", "5.00", "20.00", "(read only)"])
        for id_, name in self.people.items():
            rows.append([", ".join(reversed(name.split())), id_, f"s{id_}", f"u{id_}", "CS", *self.cells(id_), "0"])
        return table(rows).encode()

    def take(self, upload):
        headings, *rows = rows_of(upload)
        assert "Student" in headings[0] and "ID" in headings[1] and headings[4] == "Section", headings
        before = dict(self.marks)
        for row in rows:
            if "Points Possible" in row[0]:
                continue
            for heading, cell in zip(headings, row, strict=True):
                assignment = self.HEADINGS.get(heading)
                if assignment and cell != str(before.get((row[1], assignment), "")):
                    team = next((team for team in self.teams if row[1] in team and assignment == "wheel"), [row[1]])
                    for member in team:
                        self.enter(member, assignment, cell)


class Moodle(Site):
    WORDS = {
        "en": "Identifier|Full name|Status|Group|Grade|Maximum grade|Grade can be changed|Last modified (grade)|Feedback comments|Participant |Submitted for grading|Draft (not submitted)|Yes|No",
        "de": "ID|Vollständiger Name|Status|Gruppe|Bewertung|Bestwertung|Bewertung kann geändert werden|Zuletzt geändert (Bewertung)|Feedback als Kommentar|Teilnehmer/in|Zur Bewertung abgegeben|Entwurf (nicht abgegeben)|Ja|Nein",
        "es": "Identificador|Nombre completo|Estado|Grupo|Calificación|Calificación máxima|La calificación puede ser cambiada|Última modificación (calificación)|Comentarios de retroalimentación|Participante|Enviado para calificar|Borrador (no enviado)|Sí|No",
        "fr": "Identifiant|Nom complet|Statut|Groupe|Note|Note maximale|La note peut être modifiée|Dernière modification (note)|Feedback par commentaires|Participant|Remis pour évaluation|Brouillon (non remis)|Oui|Non",
    }

    def __init__(self, people, teams=(), language="en"):
        super().__init__(people, teams)
        *self.headings, self.prefix, self.sent, self.draft, self.yes, self.no = self.WORDS[language].split("|")
        self.point = "." if language == "en" else ","
        self.drafts, self.locked = set(), set()

    def team(self, id_):
        return next((f"Team {nth}" for nth, team in enumerate(self.teams) if id_ in team), "")

    def file(self, id_):
        who = f"{self.team(id_)}_{int(id_) + 1}" if self.team(id_) else f"{self.people[id_]}_{id_}"
        return f"{who}_assignsubmission_file/main.cpp"

    def export(self):
        rows = [self.headings]
        for id_, name in self.people.items():
            mark = str(self.cells(id_)[1]).replace(".", self.point)
            status, changeable = (
                self.draft if id_ in self.drafts else self.sent,
                self.no if id_ in self.locked else self.yes,
            )
            flat = re.sub("<[^>]*>", "", self.comments.get(id_, "").replace("</p>", "   "))
            rows.append(
                [self.prefix + id_, name, status, self.team(id_), mark, f"20{self.point}00", changeable, "-", flat]
            )
        return ("\ufeff" + table(rows)).encode()

    def take(self, upload):
        headings, *rows = rows_of(upload)
        assert headings == self.headings
        for row in rows:
            id_, mark, comment = row[0][len(self.prefix) :], row[4], row[8]
            if mark != "" and id_ not in self.locked:
                self.enter(id_, "wheel", mark.replace(self.point, "."))
            if comment != self.comments.get(id_, ""):
                self.comments[id_] = comment


class Blackboard(Site):
    HEADINGS = {"Quiz [Total Pts: 5 Score] |7": "quiz", "Wheel [Total Pts: 20 Score] |8": "wheel"}

    def file(self, id_):
        return f"Lab_3_{id_}_attempt_2026-10-05-10-00-00_main.cpp"

    def export(self):
        rows = [
            [
                "Last Name",
                "First Name",
                "Username",
                "Student ID",
                "Last Access",
                "Total [Total Pts: up to 25 Score] |1",
                *self.HEADINGS,
            ]
        ]
        for id_, name in self.people.items():
            quiz, wheel = self.cells(id_)
            rows.append([*reversed(name.split()), id_, "", "2026-10-05", "", quiz, wheel or "Needs Grading"])
        return table(rows, delimiter="\t", quoting=csv.QUOTE_ALL).encode("utf-16")

    def take(self, upload):
        assert upload.decode("utf-8-sig").startswith('"Last Name","First Name","Username"')
        headings, *rows = rows_of(upload)
        assert set(headings[4:]) <= set(self.HEADINGS), "a heading with no id would make a new column"
        for row in rows:
            for heading, cell in zip(headings[4:], row[4:], strict=True):
                self.enter(row[2], self.HEADINGS[heading], cell)


class Brightspace(Site):
    HEADINGS = {
        "Quiz Points Grade <Numeric MaxPoints:5>": "quiz",
        "Wheel Points Grade <Numeric MaxPoints:20 Weight:10>": "wheel",
    }

    def file(self, id_):
        return f"7{id_}-555 - {self.people[id_]} - Oct 5, 2026 1000 AM - main.cpp"

    def export(self):
        rows = [["OrgDefinedId", "Username", "Last Name", "First Name", *self.HEADINGS, "End-of-Line Indicator"]]
        rows += [
            [f"#{id_}", f"#u{id_}", *reversed(name.split()), *self.cells(id_), "#"] for id_, name in self.people.items()
        ]
        return table(rows).encode()

    def take(self, upload):
        headings, *rows = rows_of(upload)
        assert headings[:2] == ["OrgDefinedId", "Username"] and headings[-1] == "End-of-Line Indicator"
        for row in rows:
            assert row[-1] == "#"
            for heading, cell in zip(headings[2:-1], row[2:-1], strict=True):
                self.enter(row[0].removeprefix("#"), self.HEADINGS[heading], cell)
