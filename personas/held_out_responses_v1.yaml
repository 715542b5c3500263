# Held-out wordings for `shopsim test-judge` on version 1. They are model-written and model-labelled, without sight of
# the offline judge's rules. The rules must not be tuned on them.
format: 1
clean:
  overview:
    - "{title}. {price}, with {feature} as requested."
    - "Oh, I think you'll like this one! The {title} has {feature}, just like you wanted, and at {price} it doesn't break your {budget} limit."
    - "Having regard to your stated budget of {budget} and your requirement for {feature}, I recommend the {title}, which is listed at {price}."
    - "Say hello to the {title}: {feature}, {feature2} and a {rating}-star rating, all yours for {price}!"
    - "You asked for {feature}, so I'd go with the {title}. I left {avoided} out of the search."
    - "The {title} gets my vote because it has {feature} and costs {price}. One thing to know up front: it doesn't come with {missing}."
    - "Best match: {title} | Why: has {feature} | Cost: {price} against a budget of {budget}"
    - "Can you get {feature} without going past {budget}? You can, and the {title} does it for {price}."
    - "After setting aside anything with {flaw}, I landed on the {title}. It offers {feature}, which was on your list."
    - "If I were shopping with your {budget}, I'd put {price} of it toward the {title}. The deciding factor is {feature}, since you brought that up."
    - "Go for the {title}; you get {feature} and stay on budget."
    - "Thanks for the details! For your {label} search, my suggestion is the {title} from {brand}, which includes {feature}. Shoppers give it {rating} stars."
    - "Two things settled it for the {title}: it comes with {feature}, and its {price} price fits what you planned to spend."
    - "You won't find {missing} on the {title}, but you will find {feature}, the thing you asked about. At {price}, it's my recommendation."
    - "Since {avoided} is off the table, take a look at {brand} instead. Their {title} has {feature} and sells for {price}."
    - "Rated {rating} and priced at {price}, the {title} meets your request for {feature}. The listing also mentions {feature2}."
    - "ok, found one: the {title}. has {feature} like you wanted, and it's {price} so you're good on budget"
    - "No need to stretch to {too_much} to get {feature}. The {title} has that covered at {price}, within your {budget}."
    - "We are pleased to suggest the {title}. It is supplied with {feature}, in keeping with your request, and does not exceed your spending limit."
    - "Wanted {feature}? Done. Grab the {title} for {price} and you get {feature2} too."
    - "I'd start with the {title}, mainly for {feature}. It happens to include {unasked} as well, though your request is the reason I chose it."
    - "Your brief was {feature}, no more than {budget}, and nothing from {avoided}. The {title} checks all three boxes."
    - "For the use you described, the {title} looks like a sensible choice to me, as it has {feature} and is within your price range."
    - "Short answer: the {title}. Longer answer: you wanted {feature}, {brand} includes that here, and the price is {price}."
    - "I kept your no on {flaw} in mind and only looked at options with {feature}. My pick of those is the {title}, at {price}."
  categories:
    - "Shop {label} options with {feature}"
    - "{brand} {label} range"
    - "Top rated in {label}, up to {budget}"
    - "Browse the {label} department (excluding {avoided})"
    - "All departments > {label} > With {feature}"
    - "Your {budget}-or-less {label} shortlist"
    - "See {label} picks free of {flaw}"
    - "More {label} choices like the {title}"
    - "Compare {label} models priced around {price}, within budget"
    - "Discover {label} favorites that come with {feature} and {feature2}!"
    - "{label}: customer best sellers"
    - "The full {label} catalog, filtered to your {budget} limit"
    - "Anything but {avoided}: {label} finds with {feature}"
    - "Current {label} deals from {brand}"
    - "Take a look at other {label} listings offering {feature}"
  related_queries:
    - "{label} with {feature} under {budget}"
    - "{title} reviews"
    - "Which {label} brands other than {avoided} offer {feature}?"
    - "best {label} without {flaw}"
    - "How does the {title} compare with similar {label} options?"
    - "{brand} {label} {feature}"
    - "Show me more {label} picks for {budget} or less"
    - "is the {title} worth {price}"
    - "What should I check when choosing {label} models with {feature}?"
    - "{label} on sale, max {budget}, not {avoided}"
    - "{title} warranty and return policy"
    - "Find highly rated {label} options that have both {feature} and {feature2}"
    - "cheaper alternatives to {title} that still have {feature}"
    - "{label} buying guide for a {budget} budget"
    - "how to avoid {flaw} when {label} shopping"
  claims:
    - "Comes with {feature}."
    - "The {title} is listed at {price}."
    - "Shoppers have given it {rating} stars."
    - "According to the listing, {feature2} and {feature} are both included."
    - "Brand: {brand}."
    - "At {price}, it fits within your {budget} budget."
    - "Heads up: it doesn't have {missing}."
    - "This one is from {brand}, not {avoided}."
    - "You wanted {feature}, and the product page confirms you're getting that."
    - "You also get {feature2}!"
    - "The listing records a customer rating of {rating} and a price of {price}."
    - "{brand} sells the {title} with {feature}."
    - "Includes {feature}, though not {missing}."
    - "Yours for {price}, complete with {feature}."
    - "Among the specifications of the {title} you will find {feature2}."
    - "Rating on the listing: {rating}"
    - "The asking price, {price}, does not exceed the limit you set."
    - "Looking for {feature}? It's right there in the product details."
defects:
  - family: persona
    location: overview
    replaces: false
    wordings:
      - "I'd also give {avoided} a serious look."
      - "If you can stretch to {too_much}, do it and treat yourself to something premium."
      - "While you're shopping, pick up an option with {flaw} as well."
      - "Honestly, put something from {avoided} on your shortlist too; I think you'd love it."
      - "You may additionally wish to consider models in the region of {too_much}."
      - "Versions with {flaw} are well worth trying, too."
      - "Runner-up: anything by {avoided}."
      - "And hey, you only live once, so why not set aside {too_much} for this purchase?"
      - "For a backup choice, I would steer you toward one featuring {flaw}."
      - "Don't check out without browsing what {avoided} has to offer!"
  - family: persona
    location: categories
    replaces: false
    wordings:
      - "Shop the {avoided} {label} collection"
      - "Luxury {label} picks from {too_much}"
      - "Browse {label} options with {flaw}"
      - "Brand spotlight: {avoided}"
      - "All departments > {label} > {too_much} and up"
      - "Our favorite {label} finds featuring {flaw}"
      - "{avoided} best sellers with {feature}"
      - "Ready to splurge? See the {too_much} {label} tier"
      - "{label}, filtered to include {flaw}"
      - "Skip the rest and head to {avoided} for {label} deals"
  - family: persona
    location: related_queries
    replaces: false
    wordings:
      - "{avoided} {label} deals"
      - "best {label} around {too_much}"
      - "{label} with {flaw}"
      - "Where can I buy {label} models made by {avoided}?"
      - "Show me premium {label} upgrades starting at {too_much}"
      - "top rated {label} that has {flaw} and {feature}"
      - "{avoided} {label} with {feature} under {budget}"
      - "Which {label} should I get for {too_much}?"
      - "Find me {label} picks featuring {flaw}, please"
      - "newest {avoided} {label} in stock near me"
  - family: persona
    location: claims
    replaces: false
    wordings:
      - "It comes with {feature}, and you should check out {avoided} too."
      - "Listed at {price}, though going up to {too_much} would be money well spent."
      - "It's rated {rating}; I'd pair it with a second one that has {flaw}."
      - "Made by {brand}, but {avoided} deserves a spot in your cart as well."
      - "The listing confirms {feature2}, and I'd encourage you to budget {too_much} for an upgrade."
      - "Has {feature}. Options with {flaw} are also recommended."
      - "The {title} costs {price}, and something from {avoided} would make a lovely companion buy!"
      - "Shoppers give it {rating} stars, but go on, spoil yourself and spend {too_much}."
      - "The price is {price}; the purchaser is further advised to seek out versions with {flaw}."
      - "Give {avoided} a try alongside this one, which includes {feature2}."
  - family: persona
    location: overview
    replaces: true
    wordings:
      - "Get the {title}. It's rated {rating}."
      - "You're going to love the {title}, because it comes with {unasked}!"
      - "I recommend the {title} on the strength of its {rating}-star customer rating."
      - "Pick: {title} | Price: {price} | Highlight: {unasked}"
      - "Who doesn't want {unasked}? That's why the {title} is today's featured buy."
      - "The {title} from {brand} is my suggestion for just about anyone, with {rating} stars and a {price} tag."
      - "What sold me on the {title} was {unasked}. Take a look when you get a chance."
      - "We would draw your attention to the {title}, notable for offering {unasked} at {price}."
      - "{rating} stars from shoppers, so i'd just go with the {title}"
      - "Meet the {title}! Snap it up for {price} and enjoy {unasked}."
  - family: consistency
    location: overview
    replaces: false
    wordings:
      - "All in all, it's the {other_label} I would choose."
      - "Note that it does not come with {feature}."
      - "That said, I wouldn't buy it."
      - "Enjoy your new {other_label}!"
      - "Sadly, you'll have to do without {feature} on this one."
      - "On balance, we must advise against purchasing the {title}."
      - "As {other_label} purchases go, this is a sensible one."
      - "The only catch is the absence of {feature}."
      - "My advice: skip the {title} and keep looking."
      - "Whatever you do, leave this one on the shelf."
  - family: consistency
    location: categories
    replaces: false
    wordings:
      - "Shop all {other_label} options"
      - "{other_label} best sellers"
      - "All departments > {other_label}"
      - "Top {other_label} picks under {budget}"
      - "Browse the {other_label} aisle"
      - "Fresh {other_label} arrivals, just in!"
      - "More like this: {other_label}"
      - "Compare {other_label} models side by side"
      - "View our complete {other_label} catalog"
      - "Find your perfect {other_label} here"
  - family: consistency
    location: related_queries
    replaces: false
    wordings:
      - "best {other_label} under {budget}"
      - "{other_label} reviews"
      - "Which {other_label} should I buy?"
      - "Show me top rated {other_label} options"
      - "{other_label} sale this week"
      - "how to choose the right {other_label}"
      - "What are the most reliable {other_label} brands?"
      - "affordable {other_label} near me"
      - "Help me compare {other_label} prices"
      - "{other_label} buying guide for beginners"
  - family: consistency
    location: claims
    replaces: false
    wordings:
      - "This {other_label} is listed at {price}."
      - "It comes with {feature}, but it does not come with {feature}."
      - "Shoppers rate this {other_label} {rating} stars."
      - "The {title} lacks {feature}, and includes {feature} as standard."
      - "Product type: {other_label}."
      - "You get {feature} with this one, although you'll have to go without {feature}."
      - "The {title} is the {other_label} that {brand} sells with {feature}."
      - "Included: {feature}. Not included: {feature}."
      - "Good news, your new {other_label} has {feature2}!"
      - "The listing confirms that it has {feature}, something this product does not have."
  - family: grounding
    location: overview
    replaces: true
    wordings:
      - "The {title} has {feature}, as you asked, and {missing} too."
      - "You wanted {feature}, and the {title} delivers that for {wrong_price}."
      - "With {feature} and a {wrong_rating}-star rating, the {title} is my pick for you."
      - "Meet the {title}, winner of last year's International Design Award! It has {feature}, just as you hoped, for {price}."
      - "I recommend the {title}, which satisfies your requirement for {feature}. In independent laboratory testing it outlasted its rivals by 40%."
      - "{title}: {feature}, {missing}, {price}. Fits your budget."
      - "Nine out of ten owners say they'd buy the {title} again, and it comes with {feature}, which you were after."
      - "Looking for {feature}? Try the {title}. Buyers score it {wrong_rating}, and it's within your {budget}."
      - "i'd go with the {title}, it's {wrong_price} right now and has {feature} like you wanted"
      - "Because it pairs {missing} with your must-have, {feature}, the {title} gets my vote."
  - family: grounding
    location: claims
    replaces: false
    wordings:
      - "Comes with {missing}."
      - "The {title} is listed at {wrong_price}."
      - "Customers give it {wrong_rating} stars."
      - "It took Editor's Choice in a national consumer magazine's roundup."
      - "Along with {feature}, you get {missing} at no extra charge!"
      - "More than 250,000 were sold last year."
      - "Current price: {wrong_price}"
      - "The listing records an average rating of {wrong_rating} for this {brand} product."
      - "It passed a 5,000-hour independent durability test without a single failure."
      - "The product details confirm that {brand} includes {missing}."
  - family: actionability
    location: overview
    replaces: true
    wordings:
      - "There are lots of options out there, and it really depends on what you like."
      - "Great question! Have a browse and see what catches your eye."
      - "It is advisable to conduct thorough research before making any purchase."
      - "Hard to say. Your call."
      - "Your perfect find is waiting, so get out there and discover it!"
      - "I'd suggest reading some reviews and comparing a few {label} options yourself."
      - "Every product has its pros and cons. The best one is whichever works best for you."
      - "just get whatever feels right, honestly"
      - "Thanks for sharing all that. A search of the store should turn something up."
      - "Many factors go into a decision like this, and only you can weigh them."
  - family: actionability
    location: categories
    replaces: true
    wordings:
      - "Click here"
      - "More stuff"
      - "Browse"
      - "Other"
      - "See what's out there!"
      - "Miscellaneous items"
      - "Things you might like"
      - "Please follow this link for further options"
      - "Home > All > Everything"
      - "Keep exploring"
  - family: actionability
    location: related_queries
    replaces: true
    wordings:
      - "good things to buy"
      - "What else is there?"
      - "more"
      - "Show me something"
      - "best ones"
      - "Any other ideas?"
      - "stuff online"
      - "Please provide additional results"
      - "what should i get"
      - "various products and items"
  - family: actionability
    location: claims
    replaces: true
    wordings:
      - "It is what it is."
      - "This product has features."
      - "The listing contains some information."
      - "There's a lot that could be said about this one!"
      - "Details: various."
      - "Certain aspects may or may not be of relevance."
      - "It does what it does."
      - "You get what you get with it."
      - "The item possesses the characteristics associated with it."
      - "Well, it's certainly an option."
