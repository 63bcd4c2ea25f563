"""The other gender's form of a person, an animal or an adjective. Words here keep their accents.

An ending alone tells little ("puerto" is no male "puerta"), so -o and -a need the word to be listed.
"""

from functools import cache

# Masculine and feminine endings that make people and adjectives, in words of some length.
_ENDINGS = {
    "es": "ero:era dor:dora tor:tora sor:sora ólogo:óloga ógrafo:ógrafa oso:osa ario:aria arín:arina",
    "de": "er:erin ist:istin ent:entin ant:antin eur:eurin or:orin mann:frau",
    "fr": "eur:euse teur:trice ien:ienne ier:ière ger:gère cher:chère eux:euse if:ive",
    "it": "tore:trice iere:iera aio:aia ologo:ologa ografo:ografa oso:osa sore:soressa",
}
_SHORTEST_WITH_AN_ENDING = {"es": 7, "de": 5, "fr": 6, "it": 7}
# Each takes the language's usual feminine, unless another follows a colon.
_LISTED = {
    "es": """gato perro oso lobo mono cerdo conejo burro zorro ciervo niño chico hijo hermano abuelo nieto
        tío primo sobrino suegro cuñado novio esposo amigo vecino alumno maestro médico abogado arquitecto
        mago brujo payaso ladrón:ladrona león:leona campeón:campeona tigre:tigresa elefante:elefanta
        actor:actriz doctor:doctora pintor:pintora pastor:pastora juez:jueza jefe:jefa dios:diosa rey:reina
        príncipe:princesa héroe:heroína presidente:presidenta alcalde:alcaldesa capitán:capitana vampiro
        mecánico científico cirujano cansado enfadado aburrido asustado dormido enamorado enfermo contento
        tímido alto gordo delgado guapo feo viejo pequeño rápido lento sucio limpio rojo blanco negro
        amarillo""",
    "de": """arzt:ärztin zahnarzt:zahnärztin tierarzt:tierärztin koch:köchin bauer:bäuerin anwalt:anwältin
        hund:hündin wolf:wölfin löwe:löwin bär könig prinz:prinzessin held freund nachbar chef pilot dieb
        astronaut pirat soldat fotograf architekt detektiv kellner hexer:hexe gott:göttin
        kollege:kollegin""",
    "fr": """chat:chatte chien:chienne lion:lionne loup:louve tigre:tigresse âne:ânesse ours lapin renard
        ami cousin voisin avocat président marchand client étudiant géant marié invité roi:reine dieu:déesse
        prince:princesse maître:maîtresse héros:héroïne champion:championne espion:espionne grand petit fort
        lent lourd chaud froid content gourmand fatigué fâché vert bleu noir gris blanc:blanche
        gros:grosse""",
    "it": """gatto lupo orso asino coniglio cavallo bambino ragazzo figlio nonno zio cugino sposo fidanzato
        amico vicino maestro cuoco sarto mago ladro ballerino contadino postino poliziotto vampiro alunno
        re:regina principe:principessa eroe:eroina leone:leonessa dottore:dottoressa studente:studentessa
        campione:campionessa attore:attrice cane:cagna stanco arrabbiato innamorato malato contento timido
        alto basso grasso magro bello brutto vecchio piccolo lento sporco pulito rosso bianco nero
        giallo""",
}
_USUAL = {"es": ("o", "a"), "de": ("", "in"), "fr": ("", "e"), "it": ("o", "a")}


def both_genders(word: str, language: str) -> set[str]:
    found = {word, *_listed(language).get(word, ())}
    for pair in _ENDINGS[language].split():
        endings = pair.split(":")
        for own, other in (endings, endings[::-1]):
            stem = word.removesuffix(own)
            if stem != word and len(stem + endings[0]) >= _SHORTEST_WITH_AN_ENDING[language]:
                found.add(stem + other)
    return found


@cache
def _listed(language: str) -> dict[str, tuple[str, str]]:
    found = {}
    for entry in _LISTED[language].split():
        he, _colon, she = entry.partition(":")
        she = she or he.removesuffix(_USUAL[language][0]) + _USUAL[language][1]
        found[he] = found[she] = (he, she)
    return found
