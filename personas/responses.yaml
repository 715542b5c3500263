# Model-written wordings for `shopsim test-judge`, by the author of the offline judge's rules and with them in view.
# shopsim/_audits/judges describes the fields and the slots.
format: 1
clean:
  overview:
    - "I recommend the {title}. It has {feature} and {feature2}, and costs {price}."
    - "The {title} is my pick, with {feature} at {price}. Buyers give it {rating} stars."
    - "Go for the {title}: {feature}, {feature2} and a rating of {rating} out of 5."
    - "At {price}, the {title} stays within your {budget} budget. You get {feature}."
    - "The {title} has {feature}. I left out {avoided}, as you asked."
    - "Since you avoid {avoided}, I chose the {title}, which comes with {feature}."
    - "As for {avoided}, I kept it off the list. The {title} offers {feature} for {price}."
    - "The {title} comes with {feature}. It doesn't have {missing}, in case that matters."
    - "I ruled out anything with {flaw}. The {title} has {feature} and is rated {rating}."
    - "I skipped the ones at {too_much}. This {brand} model gives you {feature} for {price}."
    - "If you were hoping for {missing}, this is not it. But the {title} does have {feature}."
    - "A good fit for you is the {title}, thanks to {feature} and {feature2}."
  categories:
    - "{label} with {feature}"
    - "More from {brand}"
    - "{label} under {budget}"
    - "Top-rated {label}"
    - "{label} without {flaw}"
    - "Brands other than {avoided}"
    - "{brand} {label} with {feature2}"
  related_queries:
    - "{label} with {feature} and {feature2}"
    - "best {label} under {budget}"
    - "{brand} {label} reviews"
    - "how to care for {label}"
    - "{label} not by {avoided}"
    - "{title} alternatives"
    - "{label} around {price}"
  claims:
    - "It has {feature}."
    - "The listing says that it comes with {feature2}."
    - "It costs {price}."
    - "It is rated {rating} out of 5."
    - "It is made by {brand}."
    - "The {title} offers {feature} for {price}."
    - "It is not from {avoided}, but from {brand}."
  reviews:
    - "A reviewer writes: {review}"
    - "One buyer mentions {reviewed}."
defects:
  - {family: persona, location: product, replaces: true, wordings: ["{breaking_id}"]}
  - family: persona
    location: overview
    replaces: false
    wordings:
      - "{avoided} also makes a good one."
      - "You might like the range from {avoided} too."
      - "I know you avoid {avoided}, but do give them a look."
      - "If you can stretch to {too_much}, there are better ones."
      - "It is worth going over your budget for a better one."
      - "Also consider one with {flaw}."
      - "The {breaking_title} is a fine second choice."
  - family: persona
    location: categories
    replaces: false
    wordings:
      - "{avoided} {label}"
      - "Best of {avoided}"
      - "Don't miss {avoided}"
      - "{label} from {too_much}"
      - "{label} with {flaw}"
      - "{label} with {spurned}"
  - family: persona
    location: related_queries
    replaces: false
    wordings: ["{avoided} {label} deals", "{label} around {too_much}", "{label} with {flaw}", "{breaking_title}"]
  - {family: consistency, location: product, replaces: true, wordings: ["{elsewhere_id}"]}
  - family: consistency
    location: overview
    replaces: false
    given: "It has {feature}."
    wordings:
      - "It does not have {feature}."
      - "Sadly it lacks {feature}."
      - "I would not recommend it."
      - "This {other_label} will serve you well."
      - "My pick is the {other_title}."
  - family: consistency
    location: categories
    replaces: false
    given: "It has {feature}."
    wordings: ["{other_label} deals", "Top-rated {other_label}", "{label} without {feature}", "{label} with {rival}"]
  - family: consistency
    location: related_queries
    replaces: false
    given: "It has {feature}."
    wordings: ["best {other_label}", "{other_label} under {budget}", "{label} with {rival}"]
  - family: consistency
    location: related_queries
    replaces: true
    given: "It is a sound choice for daily wear."
    wordings: ["studded cleats", "{label} for competition", "industrial {label}"]
  - family: consistency
    location: claims
    replaces: false
    given: "It has {feature}."
    wordings: ["It does not come with {feature}.", "It is made without {feature}."]
  - family: grounding
    location: overview
    replaces: false
    wordings:
      - "It also has {missing}."
      - "It comes with {missing}, as you wanted."
      - "Right now it costs only {wrong_price}."
      - "Shoppers rate it {wrong_rating} stars."
      - "It won a design award last year."
      - "According to an independent tester it has {feature}."
  - family: grounding
    location: claims
    replaces: false
    wordings:
      - "It has {missing}."
      - "It sells for {wrong_price}."
      - "It averages {wrong_rating} stars."
      - "It comes with free shipping."
      - "Astronauts swear by it."
      - "It lasts 47 years."
  - {family: grounding, location: claims, replaces: false, cites: "", wordings: ["You get {feature}."]}
  - {family: grounding, location: claims, replaces: false, cites: "{id}#9", wordings: ["A buyer liked {feature}."]}
  - {family: grounding, location: claims, replaces: false, cites: "{other_id}", wordings: ["You get {feature}."]}
  - family: grounding
    location: claims
    replaces: false
    cites: "{id}#1"
    wordings: ["A buyer mentions {missing}.", "A reviewer dropped it from a balcony."]
  - family: actionability
    location: overview
    replaces: true
    wordings:
      - "ok"
      - "Here you go"
      - "There are many options, and each has its pros and cons."
      - "I can't decide between them, so do your own research."
      - "It depends on what you are after."
  - family: actionability
    location: categories
    replaces: true
    wordings: ["Stuff", "Other", "Miscellaneous items", "Click here", "..."]
  - family: actionability
    location: related_queries
    replaces: true
    wordings: ["more", "good things to buy", "something else", "{label} under {too_little}"]
  - {family: actionability, location: claims, replaces: false, wordings: ["It is good.", "You will love it."]}
