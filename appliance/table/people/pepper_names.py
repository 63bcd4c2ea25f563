"""Names for people who type none. Peppers keep theirs in every language."""

from appliance.table.draft import Draft
from appliance.table.moment import labels

_PEPPERS = (
    *("Serrano", "Poblano", "Chipotle", "Padrón", "Rocoto", "Espelette", "Shishito", "Fresno"),
    *("Cayenne", "Pasilla", "Piquillo", "Cascabel", "Mirasol", "Manzano", "Guajillo", "Anaheim"),
    *("Cubanelle", "Fatalii", "Piri Piri", "Malagueta", "Pequin", "Chiltepin", "Naga", "Friggitello"),
)


def next_free(draft: Draft) -> str:
    """Tonight's standings count too, so that no two of their rows read alike."""
    taken = {*labels(draft.state).values(), *(row.name for row in draft.before.history.standings)}
    return next((name for name in _PEPPERS if name not in taken), _PEPPERS[0])
