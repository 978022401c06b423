"""Kinds of question, all in the one shape of `question.Question`."""
