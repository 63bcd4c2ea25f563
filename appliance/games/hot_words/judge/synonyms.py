"""Other names for the very same thing: across the Atlantic, or cut short.

A word with a second everyday meaning (lift, boot, chips) is left to the card, which knows which is meant.
"""

from appliance.games.hot_words.judge.folding import Words

_SAME = {
    "en": """
        lorry truck, nappy diaper, pavement sidewalk, aubergine eggplant, courgette zucchini, petrol gasoline,
        ladybird ladybug, motorway freeway, postman mailman, postbox mailbox, windscreen windshield,
        torch flashlight, pushchair stroller, candyfloss cotton-candy, car-park parking-lot, spanner wrench,
        dustbin trash-can, draughts checkers, noughts-and-crosses tic-tac-toe, drawing-pin thumbtack,
        dungarees overalls, skipping-rope jump-rope, mobile-phone cell-phone, postcode zip-code,
        bike bicycle, motorbike motorcycle, phone telephone, fridge refrigerator, plane airplane aeroplane,
        photo photograph, hippo hippopotamus, rhino rhinoceros, chimp chimpanzee, croc crocodile,
        dino dinosaur, telly television tv, maths math mathematics, gym gymnasium, lab laboratory,
        exam examination, vet veterinarian, ad advert advertisement, limo limousine, mic microphone,
        burger hamburger, flu influenza, sax saxophone, tux tuxedo, mayo mayonnaise, veggie vegetable
    """,
    "es": """
        bici bicicleta, moto motocicleta, tele television, foto fotografia, boli boligrafo, cole colegio,
        profe profesor, peli pelicula, cumple cumpleanos, frigo frigorifico, mates matematicas
    """,
    "de": """
        lkw lastwagen, lok lokomotive, uni universitat, mathe mathematik, limo limonade, dino dinosaurier,
        foto fotografie, mikro mikrofon, deo deodorant, kuli kugelschreiber, schoko schokolade
    """,
    "fr": """
        tele television, frigo refrigerateur, ordi ordinateur, photo photographie, moto motocyclette,
        cine cinema, resto restaurant, prof professeur, maths mathematiques, dico dictionnaire
    """,
    "it": """
        bici bicicletta, moto motocicletta, auto automobile, foto fotografia, frigo frigorifero,
        aereo aeroplano, prof professore, tele televisione
    """,
}
_GROUP_OF = {
    (language, name.replace("-", "")): group
    for language, text in _SAME.items()
    for group in text.split(",")
    for name in group.split()
}


def synonyms(words: Words, language: str) -> list[str]:
    return _GROUP_OF.get((language, "".join(words)), "").split()
