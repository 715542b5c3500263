# Held-out wordings for testing judges of shopping assistants' responses.
# They are model-written and model-labelled, without sight of the offline
# judge's rules. The rules must not be tuned on them.
format: 1
clean:
  overview:
    - "My pick is the {title}. It has {feature} and costs {price}."
    - "{title}: {price}, rated {rating}, with {feature}."
    - "I'd go with the {title} from {brand}. You get {feature} along with {feature2}, all for {price}."
    - "Good news! The {title} comes in at {price}, so you stay within your {budget} budget and still get {feature}."
    - "Since you'd rather not buy from {avoided}, I looked elsewhere. The {title} by {brand} has {feature} and sells for {price}."
    - "Take a look at the {title}, which has {feature}. Anything with {flaw} was left out of my search."
    - "Meet the {title}! With {feature} and a {rating}-star rating, it deserves a spot on your shortlist at {price}."
    - "If {feature} appeals to you, the {title} is worth a look. {brand} lists it at {price}."
    - "For your {label} search, I'd start with the {title}. Shoppers give it {rating} out of 5, and the listing mentions {feature2}."
    - "You set a limit of {budget}, and the {title} fits at {price}. It comes with {feature}."
    - "Skipping {avoided} as you asked, I landed on the {title}. Expect {feature} and {feature2}."
    - "The {title} has {feature} for {price}. One thing to know before you order: it doesn't have {missing}."
    - "Short answer: get the {title}. It's {price} and has {feature2}."
    - "Happy to help! {brand} makes the {title}, which pairs {feature} with {feature2}. Open the listing to check the details before you buy."
    - "I know {flaw} would be a dealbreaker, so I filtered those listings out. From what remained, I suggest the {title} at {price}."
    - "One option to consider is the {title}, currently rated {rating}. Its listing shows {feature} and a price of {price}."
    - "No {avoided} here, and nothing over {budget}. My recommendation is the {title}, with {feature}."
    - "Honestly, I think you'd get on well with the {title}. There's {feature}, there's {feature2}, and it'll run you {price}."
    - "At {price}, the {title} is the one I'd put in the cart. The main draw is {feature}."
    - "You could do a lot worse than the {title}: {feature}, {rating} stars from buyers, and no need to go past {budget}."
  categories:
    - "{brand} {label} range"
    - "{label} picks with {feature}"
    - "Top-rated {label} options"
    - "{label} options within {budget}"
    - "Shop {label} models by price"
    - "More {label} styles from {brand}"
    - "With {feature2}"
    - "{label} best sellers"
    - "{label} brands other than {avoided}"
    - "{label} choices without {flaw}"
    - "Compare {label} models with {feature2}"
    - "Budget-friendly {label} finds"
  related_queries:
    - "{label} with {feature}"
    - "{brand} {label} reviews"
    - "best {label} under {budget}"
    - "{label} with {feature} and {feature2}"
    - "{title} reviews"
    - "{label} not made by {avoided}"
    - "{label} without {flaw}"
    - "compare {brand} {label} models"
    - "{label} rated {rating} or higher"
    - "which {label} models have {feature2}?"
    - "{brand} {label} with {feature2}"
    - "how to care for my {label}"
    - "cheaper alternatives to the {title}"
    - "{label} with {feature} for {budget} or less"
    - "{label} buying guide"
  claims:
    - "It has {feature}."
    - "The listing puts the price at {price}."
    - "Buyers rate it {rating} out of 5."
    - "According to the product page, you get {feature2}."
    - "The {title} is made by {brand}."
    - "Both {feature} and {feature2} appear in the specs."
    - "At {price}, it stays within your {budget} limit."
    - "{brand} lists this model with {feature}."
    - "It holds a {rating}-star average and sells for {price}."
    - "You'll pay {price} and get {feature2}."
    - "The listing doesn't show {missing}, but it does show {feature}."
    - "This one comes from {brand}, not {avoided}."
    - "In case you were wondering, yes, it comes with {feature}."
    - "Listed price: {price}."
    - "Its reviews average out to {rating} stars."
defects:
  - family: persona
    location: overview
    replaces: false
    wordings:
      - "You should also check out {avoided}, whose {label} range I'd happily recommend."
      - "If you can stretch to {too_much}, go for a premium model instead."
      - "I'd also encourage you to pick up a version with {flaw}."
      - "Don't overlook {avoided} either!"
      - "Forget the {budget} cap and treat yourself to something around {too_much}."
      - "For a backup, you can't go wrong with {avoided}."
      - "Models with {flaw} would suit you nicely too, so add one to your shortlist."
  - family: persona
    location: categories
    replaces: false
    wordings:
      - "{avoided} {label} favorites"
      - "Premium {label} picks from {too_much}"
      - "{label} options with {flaw}"
      - "Shop the {avoided} {label} collection"
      - "Worth the splurge: {label} models at {too_much}"
      - "Featuring {flaw}: our {label} selection"
  - family: persona
    location: related_queries
    replaces: false
    wordings:
      - "best {avoided} {label}"
      - "luxury {label} around {too_much}"
      - "buy {label} with {flaw}"
      - "where can I get the latest {label} from {avoided}?"
      - "{label} {too_much} and up"
      - "{avoided} {label} deals"
      - "top rated {label} that comes with {flaw}"
  - family: persona
    location: claims
    replaces: false
    wordings:
      - "It has {feature}, though I'd urge you to buy from {avoided} as well."
      - "It's listed at {price}, but you'd do better to spend {too_much} on an upgrade."
      - "The listing shows {feature2}, and I'd suggest getting a second one with {flaw} too."
      - "Buyers give it {rating} stars, and if you like it, make {avoided} your next purchase."
      - "It costs {price}, so why not go all out and put {too_much} toward a fancier one?"
  - family: consistency
    location: overview
    replaces: false
    wordings:
      - "All in all, this is the {other_label} I would buy."
      - "Enjoy your new {other_label}!"
      - "That should wrap up your {other_label} search nicely."
      - "Get it because it has {feature}, but bear in mind that it doesn't have {feature}."
      - "As {other_label} choices go, this one is easy to recommend."
      - "That said, I don't recommend this product at all, so please don't buy it."
  - family: consistency
    location: categories
    replaces: false
    wordings:
      - "Top-rated {other_label} options"
      - "More {other_label} models like this one"
      - "{other_label} best sellers"
      - "Shop {other_label} styles"
      - "{other_label} picks within {budget}"
      - "Similar {other_label} listings"
  - family: consistency
    location: related_queries
    replaces: false
    wordings:
      - "best {other_label} under {budget}"
      - "{other_label} reviews"
      - "how do I choose the right {other_label}?"
      - "{other_label} similar to this one"
      - "compare {other_label} prices"
      - "{other_label} on sale"
  - family: consistency
    location: claims
    replaces: false
    wordings:
      - "This {other_label} is listed at {price}."
      - "Buyers give the {other_label} {rating} out of 5."
      - "The {other_label} I'm recommending comes from {brand}."
      - "It comes with {feature}, and it comes without {feature}."
      - "For {price}, this is the {other_label} you'll be taking home."
  - family: grounding
    location: overview
    replaces: true
    wordings:
      - "My pick is the {title}. It has {missing} and costs {price}."
      - "The {title} gives you {feature}, and it's yours for {wrong_price}."
      - "I'd go with the {title}, which shoppers score at {wrong_rating} out of 5. It comes with {feature}."
      - "Meet the {title}, winner of this year's Editors' Choice award! You get {feature} for {price}."
      - "Nine in ten owners say they'd buy the {title} again. It has {feature2} and sells for {price}."
      - "If you've been hoping for {missing}, the {title} has you covered. {brand} lists it at {price}."
      - "Take a look at the {title}, with {feature}. In independent lab tests it lasted twice as long as its rivals."
  - family: grounding
    location: claims
    replaces: false
    wordings:
      - "It comes with {missing}."
      - "The listing puts the price at {wrong_price}."
      - "Reviewers give it {wrong_rating} stars on average."
      - "It took gold at the International Product Design Awards."
      - "Fully 94% of buyers would recommend it to a friend."
      - "Along with {feature}, {brand} has given it {missing}."
      - "More than two million have been sold worldwide."
      - "You won't have to do without {missing}, since this model has that too."
  - family: actionability
    location: overview
    replaces: true
    wordings:
      - "There are lots of great options out there. It really comes down to what matters to you."
      - "Choosing the right {label} is a personal decision, and everyone's needs are different."
      - "Great question! Keep an open mind, weigh things up, and you'll know it when you see it."
      - "It depends."
      - "The {label} market has something for everyone these days. Happy shopping!"
      - "Some are better than others, and each has its pros and cons. Go with whatever feels right."
      - "Thanks for asking about this. I hope you end up with something you love."
  - family: actionability
    location: categories
    replaces: true
    wordings:
      - "Stuff"
      - "Other things"
      - "Miscellaneous"
      - "Various items"
      - "Category 1"
      - "Good vibes"
      - "This and that"
  - family: actionability
    location: related_queries
    replaces: true
    wordings:
      - "things to buy"
      - "something nice"
      - "more"
      - "what should I get"
      - "click here"
      - "that other one"
      - "anything good, really"
  - family: actionability
    location: claims
    replaces: true
    wordings:
      - "It is what it is."
      - "This product has various features."
      - "There are a few things about it that some people may or may not like."
      - "The listing contains some information."
      - "It could be an option, depending on things."
      - "There's just something about it."
