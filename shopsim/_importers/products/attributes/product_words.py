"""English words that say something of a product, and those that do not."""

import re

from shopsim._importers.values.words import vocabulary

COLOR = re.compile(
    r"\b(black|white|gray|silver|gold|red|blue|navy|green|yellow|orange|purple|pink|brown|beige|teal|olive|cream)\b"
)
MATERIAL = re.compile(
    r"(?<!-)\b((faux|vegan|synthetic|pu) )?(cotton|wool|leather|suede|silk|linen|cashmere|polyester|nylon|acrylic"
    r"|fleece|denim|canvas|velvet|bamboo|wood|steel|aluminum|metal|glass|ceramic|plastic|rubber|silicone)\b(?![ -]free)"
)
AUDIENCES = {
    "kids'": re.compile(r"\b(kid'?s?|child(ren)?('?s)?|youth|junior|boy'?s|girl'?s|toddlers?|baby)\b"),
    "women's": re.compile(r"\b(wom[ae]n('?s)?|ladies)\b"),
    "men's": re.compile(r"\bmen('?s)?\b"),
}
QUALITY = re.compile(r"\w{3,}-?(proof|less|able|free|resistant|weight|ed)|organic|slim|ergonomic|vegan|natural")
VAGUE = vocabulary(
    """
    about above add added after again all allow allows also always amazing and any apply are around available awesome
    back based beautiful because been before being below best better between both brand built but buy called can click
    color colors come comes compared contact could created customer customers day days description design designed
    details different does don during each easy either enjoy even ever every excellent exclusive extra extras feature
    featured features featuring find first fit for from full get gets give gives good great guarantee guaranteed had
    has have help helps her here high his how ideal improved inch inches include included includes including info
    ingredients into item items its just keep keeps key kids know less let like little long look looking looks love
    loved made make makes many may men mens more most much must need needed needs new next non not note now off offer
    offered offers one only option options order other our out over own pack per perfect please plus powered premium
    price product products provide provided provides providing purchase quality really redeemable regardless reliable
    right sale same see set shipped shipping shop should size sizes some special specific still store style such
    suitable super sure take than that the their them then there these they this those through throughout time too top
    total two type ultimate under unique unless use used uses using varied various vary very want warranty was way
    well were what when where whether which while who why will with within without women womens would year years yet
    you your
    """
)
