"""People who use the app through its pages and forms, without a browser."""

import html
import re
import secrets

from tests.support.driving import PASSWORD
from tutor.accounts import pupils, teacher_accounts
from tutor.classroom import managing
from tutor.store import classes, learners


def text_of(markup):
    main = re.search(r"(?s)<main.*</main>", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main[0] if main else markup)).split())


def hidden_fields(markup):
    found = re.findall(r'<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?>', markup)
    return {name: html.unescape(value) for name, value in reversed(found)}


def fields_for(question, answer):
    """The form fields that give an answer written in the judge's notation."""
    if answer.startswith("keep:"):
        faces, places = list(answer.removeprefix("keep:")), []
        for place, face in enumerate(question.scene.dice):
            if str(face) in faces:
                faces.remove(str(face))
                places.append(place)
        return {"die": places}
    return {"answer": answer.split(",") if question.form == "boxes" else answer}


def wrong_answer(question):
    """None for a question on which every legal move is right."""
    candidates = [option.value for option in question.options if question.form != "difference"]
    candidates += ["+97", "1", "50"]
    candidates += [f"keep:{face}" for face in question.scene.dice if question.form in ("dice", "move")]
    return next((text for text in candidates if question.grade(text).verdict == "wrong"), None)


class Visitor:
    def __init__(self, app):
        self.client = app.test_client()
        self.refresh()

    def refresh(self):
        self.get("/me")
        self.identity = {name: hidden_fields(self.html)[name] for name in ("csrf_token", "who")}
        return self

    @property
    def id(self):
        return self.identity["who"]

    def _arrive(self, response):
        self.status, self.path, self.response = response.status_code, response.request.path, response
        self.html = response.get_data().decode()
        self.text = text_of(self.html)
        return self

    def get(self, path, **query):
        return self._arrive(self.client.get(path, query_string=query or None, follow_redirects=True))

    def post(self, path, fields=None, **more):
        data = {**self.identity, "token": secrets.token_hex(4), **(fields or {}), **more}
        return self._arrive(self.client.post(path, data=data, follow_redirects=True))

    def submit(self, fields=None, **more):
        """Sends the form on the page."""
        return self.post(self.path, {**hidden_fields(self.html), **(fields or {})}, **more)

    def answer(self, question, answer=None):
        return self.submit(fields_for(question, question.answer if answer is None else answer))


class School:
    """A teacher with a class of three."""

    def __init__(self, app, db, teacher="Ms Marlow", names=("Zoë Lindqvist", "Sam Okoro", "Thảo Nguyễn")):
        self.app, self.db = app, db
        self.teacher = Visitor(app).post(
            f"/teach/welcome/{teacher_accounts.invite(db, None)}", name=teacher, password=PASSWORD
        )
        self.path = self.teacher.post("/teach", do="class", name="3B").path.removesuffix("/pupils")
        self.class_id = int(self.path.rsplit("/")[-1])
        blanks = [""] * len(names)
        self.teacher.post(
            f"{self.path}/enrol", name=list(names), id=blanks, other=blanks, row=list(range(len(names)))
        )

    @property
    def class_(self):
        return classes.get(self.db, self.class_id)

    @property
    def roll(self):
        return learners.in_class(self.db, self.class_id)

    def pupil(self, number=0):
        return Visitor(self.app).get(f"/card/{self.roll[number].code}").refresh()

    def with_code(self):
        return Visitor(self.app).get("/join", code=self.class_.code)


def small_class(db):
    """Ms Marlow's, made without the pages. Returns its id and its two pupils."""
    teacher = teacher_accounts.accept(db, teacher_accounts.invite(db, None), "Ms Marlow", PASSWORD)
    class_id = managing.new_class(db, teacher.id, "3B")
    return class_id, [pupils.add_pupil(db, class_id, name) for name in ("Sam Okoro", "Thảo Nguyễn")]
