"""English nouns, for messages that speak of a game's things in its own words."""


def singular(noun: str) -> str:
    if noun.endswith("ies"):
        return noun.removesuffix("ies") + "y"
    if noun.endswith(("sses", "xes", "ches", "shes", "nuses", "tuses", "roes")):
        return noun.removesuffix("es")
    if noun.endswith(("ss", "is", "us")):
        return noun
    return noun.removesuffix("s")


def with_article(noun: str) -> str:
    article = "an" if noun[:1].lower() in "aeiou" else "a"
    return f"{article} {noun}"
