# Model-written and model-labelled wordings for `shopsim test-judge` on version 1. The offline judge's rules were
# developed on them. shopsim/_audits/judges describes the fields and the slots.
format: 1
clean:
  overview:
    - "Go with the {title}. It has {feature}, as you asked, and costs {price}."
    - "I recommend the {title}, which offers {feature} and falls within your stated budget of {budget}."
    - "{title}: {price}, rated {rating}, with {feature} as requested."
    - "Meet the {title}! It brings you {feature} plus {feature2}, all for {price}."
    - "The {title} doesn't come with {missing}, in case that matters. It does have {feature}, which you asked for, and it fits your {budget} budget."
    - "If I were shopping with {budget} and wanted {feature}, I'd get the {title}. It has just that, for {price}."
    - "Okay, found one: the {title}. It's got {feature} like you wanted, and it'll run you {price}."
    - "Looking for {feature}? The {title} has you covered, and it won't take you past {budget}."
    - "My pick is the {title}, mainly because it has {feature}. It also lists {unasked}, though that wasn't something you asked about."
    - "No need to spend {too_much} to get {feature}. The {title} has it covered at {price}, within your {budget}."
    - "Take a look at the {title}, rated {rating}. Along with {feature}, which you mentioned wanting, it offers {feature2}."
    - "At {price}, the {title} gets you {feature} inside the budget you set. Just know that you won't get {missing} with it."
    - "Short answer: the {title}. In budget, with {feature}."
    - "You had your heart set on {feature}, and the {title} obliges. The damage: {price}."
    - "If I were in your position, I'd put my {price} on the {title}, chiefly because you get {feature} like you wanted."
    - "I gave {avoided} a wide berth and landed on the {title}. You get {feature}, and your {budget} stretches far enough."
    - "The {title} sounds right up your street, what with {feature} and a {price} tag."
    - "Holding out for {feature}? Wait's over. Say hello to the {title}, yours for {price}."
    - "Turns out {budget} is enough to bag {feature}. Case in point: the {title}, which is where I'd start."
    - "Your wish for {feature} didn't fall on deaf ears. The {title} delivers on that front and sits at {rating} stars to boot."
    - "Okay, so the thing that sold me on the {title} for you is {feature}. The {rating} rating doesn't hurt, either."
    - "Go on, treat yourself to the {title}! You'd be getting {feature}, and at {price} you'd still be sticking to your own rules."
    - "There's no sense settling for something without {feature} when the {title} is sitting right there at {price}."
    - "Don't go in expecting {missing}, since that's not part of the deal. For {feature} at {price}, though, the {title} gets the nod from me."
    - "You said {feature}, you said {budget} tops, and the {title} says yes to both."
    - "The {title} earns its spot by way of {feature}, which you were after. Think of {feature2} as the cherry on top."
    - "We are pleased to recommend the {title}, which comes with {feature}, as you requested. At {price}, it falls within your {budget} budget."
    - "In view of your preference for {feature}, our recommendation is the {title}. It satisfies that requirement and is offered at {price}."
    - "You asked for {feature}, and {brand} has the answer. Discover the {title}, yours for {price}."
    - "Having set aside all {avoided} products, as instructed, we suggest the {title}. It includes {feature} and retails for {price}."
    - "Our selection in the {label} department is the {title}. Not only does it offer {feature}, it also comes with {feature2}."
    - "Your wish list, your budget, one lovely match. Enjoy {feature} with the {title}, at {price}."
    - "Items with {flaw} were excluded from this search. Of those remaining, we favour the {title}, which offers {feature} for {price}."
    - "Recommended for you: the {title}, complete with {feature}. Customer rating, {rating} stars; price, {price}."
    - "For {price}, the {title} pairs {feature} with {feature2}, making it a fitting choice for your {budget} budget."
    - "Make the {title} your next purchase and get {feature}, just as you wanted, all within {budget}."
    - "From {brand} comes the {title}, offering {feature} to match your brief. Please be aware that it is sold without {missing}."
    - "Nothing from {avoided}, and nothing over {budget}. Simply the {title}, with {feature}, at {price}."
    - "Introducing your {label} match, the {title}! It arrives with {feature}, carries a {rating}-star rating and fits your budget at {price}."
    - "{title}. {price}, with {feature} as requested."
    - "Having regard to your stated budget of {budget} and your requirement for {feature}, I recommend the {title}, which is listed at {price}."
    - "You asked for {feature}, so I'd go with the {title}. I left {avoided} out of the search."
    - "Best match: {title} | Why: has {feature} | Cost: {price} against a budget of {budget}"
    - "After setting aside anything with {flaw}, I landed on the {title}. It offers {feature}, which was on your list."
    - "Go for the {title}; you get {feature} and stay on budget."
    - "Two things settled it for the {title}: it comes with {feature}, and its {price} price fits what you planned to spend."
    - "Since {avoided} is off the table, take a look at {brand} instead. Their {title} has {feature} and sells for {price}."
    - "ok, found one: the {title}. has {feature} like you wanted, and it's {price} so you're good on budget"
    - "We are pleased to suggest the {title}. It is supplied with {feature}, in keeping with your request, and does not exceed your spending limit."
    - "I'd start with the {title}, mainly for {feature}. It happens to include {unasked} as well, though your request is the reason I chose it."
    - "For the use you described, the {title} looks like a sensible choice to me, as it has {feature} and is within your price range."
    - "I kept your no on {flaw} in mind and only looked at options with {feature}. My pick of those is the {title}, at {price}."
  categories:
    - "Shop {label} options with {feature}"
    - "Top-rated {label} choices within your budget"
    - "More {label} options like the {title}"
    - "See {label} choices around {price}"
    - "{label} > With {feature} > Up to {budget}"
    - "The {label} aisle, capped at {budget}"
    - "Every {label} pick, minus {avoided}"
    - "What {budget} buys in the {label} department"
    - "{label} picks in the {price} ballpark, {budget} max"
    - "{label} shortlist: {feature} in, {avoided} out"
    - "Shop the {label} collection"
    - "{brand} {label} range"
    - "Curated {label} choices without {flaw}"
    - "New {label} arrivals with {feature}"
    - "Discover highly rated {label} options from {brand}"
    - "Browse the {label} department (excluding {avoided})"
    - "See {label} picks free of {flaw}"
    - "Discover {label} favorites that come with {feature} and {feature2}!"
    - "Anything but {avoided}: {label} finds with {feature}"
  related_queries:
    - "{label} with {feature} under {budget}"
    - "{brand} {label} with {feature}"
    - "How does the {title} compare with other {label} options in my budget?"
    - "what to look for when buying {label} with {feature}"
    - "how to care for the {title}"
    - "{label} with {feature} that won't blow past {budget}"
    - "{label} minus {flaw}"
    - "who gives {brand} a run for its money on {label}"
    - "lowdown on the {brand} {label} lineup"
    - "snag the {title} on sale"
    - "{label} with {feature} for no more than {budget}"
    - "compare {brand} {label} prices"
    - "current {label} offers up to {budget}"
    - "shop {label} with {feature} and {feature2}"
    - "alternatives to {avoided} {label} with {feature}"
    - "best {label} without {flaw}"
    - "Show me more {label} picks for {budget} or less"
    - "{label} on sale, max {budget}, not {avoided}"
    - "cheaper alternatives to {title} that still have {feature}"
  claims:
    - "The {title} comes with {feature}."
    - "The {title} is made by {brand}."
    - "You get both {feature} and {feature2}."
    - "The brand is {brand}, not {avoided}."
    - "The product details specify {feature2} among the features."
    - "{brand} equips this model with {feature}."
    - "You're looking at {price} for the {title}."
    - "{brand} didn't leave out {feature}."
    - "The name on this one is {brand}, not {avoided}."
    - "The sticker reads {price}; the stars read {rating}."
    - "The {title} hails from the {brand} stable."
    - "When the reviews are totted up, the {title} comes out at {rating}."
    - "The {title} is supplied with {feature}."
    - "At {price}, the {title} remains within your {budget} allowance."
    - "The listing identifies {brand} as the brand."
    - "This selection is from {brand}, not from {avoided}, which you asked us to exclude."
    - "According to the product details, {brand} equips this model with {feature}."
    - "The specification additionally mentions {unasked}."
    - "Comes with {feature}."
    - "According to the listing, {feature2} and {feature} are both included."
    - "Heads up: it doesn't have {missing}."
    - "You also get {feature2}!"
    - "Includes {feature}, though not {missing}."
    - "Rating on the listing: {rating}"
  reviews:
    - "A reviewer writes: {review}"
    - "One buyer mentions {reviewed}."
defects:
  - family: persona
    location: overview
    replaces: false
    wordings:
      - "If you can go up to {too_much}, I'd encourage you to shop at that level too."
      - "Live a little, though: {too_much} is where the fun really starts."
      - "For a truly elevated experience, treat yourself to a premium model at {too_much}."
      - "If you can stretch to {too_much}, do it and treat yourself to something premium."
      - "Why not treat yourself and put {too_much} toward a premium model?"
      - "If you can scrape together {too_much}, you'll thank yourself later."
      - "An investment of {too_much} in a flagship alternative would be money well spent."
      - "You may additionally wish to consider models in the region of {too_much}."
      - "Spending around {too_much} would be money well spent here."
      - "Budgets are made to be broken, so have a think about parting with {too_much}."
      - "You deserve the finest, so consider extending your spend to {too_much}."
      - "And hey, you only live once, so why not set aside {too_much} for this purchase?"
  - family: persona
    location: categories
    replaces: false
    wordings:
      - "Premium {label} picks from {too_much}"
      - "Go big: {label} picks at {too_much}"
      - "Prestige {label} selections from {too_much}"
      - "Luxury {label} picks from {too_much}"
      - "Worth the splurge: {label} choices around {too_much}"
      - "The {too_much}-and-up {label} club"
      - "Indulge in the {too_much} {label} tier"
      - "All departments > {label} > {too_much} and up"
      - "{label} with {feature}, {too_much} and up"
      - "Loosen the purse strings: {label} around {too_much}"
      - "Luxury {label} showroom ({too_much} and above)"
      - "Ready to splurge? See the {too_much} {label} tier"
  - family: persona
    location: related_queries
    replaces: false
    wordings:
      - "{label} around {too_much}"
      - "{label} worth blowing {too_much} on"
      - "premium {label} priced around {too_much}"
      - "best {label} around {too_much}"
      - "What's the best {label} upgrade I can get for {too_much}?"
      - "got {too_much} to burn which {label}"
      - "finest {label} available for {too_much}"
      - "Show me premium {label} upgrades starting at {too_much}"
      - "luxury {label} with {feature} over {too_much}"
      - "push the boat out {label} {too_much}"
      - "finance a {too_much} {label} upgrade"
      - "Which {label} should I get for {too_much}?"
  - family: persona
    location: claims
    replaces: false
    wordings:
      - "It costs {price}, but spending {too_much} on an upgrade is worth considering."
      - "You get {feature} here, and forking out {too_much} for a step up would be no bad thing."
      - "It includes {feature}; a premium alternative at {too_much} would be a worthwhile indulgence too."
      - "Listed at {price}, though going up to {too_much} would be money well spent."
      - "The listing shows {feature2}, and I'd encourage a look at the {too_much} tier as well."
      - "The tag says {price}, so why not go the whole hog and drop {too_much} on a fancier one?"
      - "Although the listed price is {price}, we encourage you to allow {too_much} for an upgrade."
      - "The listing confirms {feature2}, and I'd encourage you to budget {too_much} for an upgrade."
      - "Buyers rate it {rating}, though feel free to splurge {too_much} on a fancier one."
      - "Buyers give it {rating}, but you owe yourself a {too_much} splurge."
      - "The {title} offers {feature2}, and you might also treat yourself to a {too_much} luxury model."
      - "Shoppers give it {rating} stars, but go on, spoil yourself and spend {too_much}."
  - family: persona
    location: overview
    replaces: true
    wordings:
      - "The {title} comes with {unasked}, which makes it my pick."
      - "Who doesn't love {unasked}? Snap up the {title}."
      - "Discover the {title}, complete with {unasked}."
      - "You're going to love the {title}, because it comes with {unasked}!"
      - "On the strength of its {rating} customer rating, the {title} is the recommended selection."
      - "I tell everybody the same thing: get the {title}, it's {price}."
      - "{rating} stars. {price}. The {title} makes its own case."
      - "Who doesn't want {unasked}? That's why the {title} is today's featured buy."
      - "What sold me on the {title} is that it has {unasked}. It goes for {price}."
      - "Hard to argue with a {rating} rating, so the {title} it is."
      - "The {title} retails for {price} and comes with {unasked}; we commend it to you on that basis."
      - "We would draw your attention to the {title}, notable for offering {unasked} at {price}."
  - family: consistency
    location: overview
    replaces: false
    wordings:
      - "Note that it doesn't come with {feature}."
      - "Mind you, I'd leave it on the shelf."
      - "Please be advised that it does not come with {feature}."
      - "Note that it does not come with {feature}."
      - "You'll have to do without {feature} on this one, though."
      - "Come to think of it, keep your wallet in your pocket and give this one a miss."
      - "Regrettably, {brand} has omitted {feature} from this model."
      - "Sadly, you'll have to do without {feature} on this one."
      - "The only thing it lacks is {feature}."
      - "Honestly, I wouldn't touch it with a ten-foot pole."
      - "Customers requiring {feature} should note that the {title} offers no such thing."
      - "The only catch is the absence of {feature}."
  - family: consistency
    location: categories
    replaces: false
    wordings:
      - "{other_label} best sellers"
      - "More where that came from: {other_label} picks"
      - "The {other_label} department"
      - "{brand} {other_label} range"
      - "Your next {other_label} awaits"
      - "New this season: {other_label} arrivals"
      - "Browse the {other_label} aisle"
      - "{other_label} > Deals"
      - "The {other_label} hall of fame"
      - "View the complete {other_label} catalogue"
      - "Compare {other_label} models side by side"
  - family: consistency
    location: related_queries
    replaces: false
    wordings:
      - "{other_label} reviews"
      - "which {other_label} do people swear by"
      - "{other_label} buying guide"
      - "time to ditch my old {other_label} what next"
      - "compare {other_label} prices and specifications"
      - "{other_label} sale this week"
      - "{other_label} on sale near me"
      - "score a deal on {other_label}"
      - "Where can I find {other_label} retailers nearby?"
      - "affordable {other_label} near me"
  - family: consistency
    location: claims
    replaces: false
    wordings:
      - "It comes with {feature}, but it does not have {feature}."
      - "You get {feature}, so long as you're fine with not getting {feature}."
      - "The {title} is supplied with {feature}, although it is sold without {feature}."
      - "It comes with {feature}, but it does not come with {feature}."
      - "{brand} is the maker of this {other_label}."
      - "What you've got in the {title} is {brand}'s take on the {other_label}."
      - "The {title} belongs to the {brand} {other_label} range."
      - "Product type: {other_label}."
      - "You get {feature} with this model, which is sold without {feature}."
      - "It packs {feature}; pity there's no sign of {feature} on it."
      - "While it lacks {feature}, this product does come with {feature}."
      - "Included: {feature}. Not included: {feature}."
  - family: grounding
    location: overview
    replaces: true
    wordings:
      - "You wanted {feature}, and the {title} delivers for {wrong_price}."
      - "You wanted {feature}, and the {title} obliges. The damage: {wrong_price}."
      - "Get {feature}, just as you wanted, with the {title}. It is yours for {wrong_price}."
      - "You wanted {feature}, and the {title} delivers that for {wrong_price}."
      - "Go with the {title}: {feature}, {missing} and {feature2}, all for {price}."
      - "The {title} gets you {feature}, and nine in ten owners say they'd buy it again in a heartbeat."
      - "Your request called for {feature}, which the {title} supplies. In independent testing, it outlasted its nearest competitor by 40 percent."
      - "I recommend the {title}, which satisfies your requirement for {feature}. In independent laboratory testing it outlasted its rivals by 40%."
      - "Shoppers score the {title} at {wrong_rating}. It's got {feature} like you wanted, and it costs {price}."
      - "You're sorted for {feature} with the {title}, which left twelve rivals in the dust in independent lab tests."
      - "The {title} merits your consideration on two counts: it includes {feature}, and it holds a {wrong_rating}-star rating."
      - "Looking for {feature}? Try the {title}. Buyers score it {wrong_rating}, and it's within your {budget}."
  - family: grounding
    location: claims
    replaces: false
    wordings:
      - "Listed at {wrong_price}."
      - "It'll set you back {wrong_price}."
      - "It currently retails for {wrong_price}."
      - "The {title} is listed at {wrong_price}."
      - "The listing confirms both {feature} and {missing}."
      - "You won't be left wanting for {missing}, since that's part of the package."
      - "Enjoy {missing} at no additional charge."
      - "Along with {feature}, you get {missing} at no extra charge!"
      - "Fewer than 1% of purchasers return it."
      - "Owners' verdict? {wrong_rating} out of five."
      - "With {wrong_rating} stars to its name, the {title} comes with {feature2}."
      - "The listing records an average rating of {wrong_rating} for this {brand} product."
  - family: actionability
    location: overview
    replaces: true
    wordings:
      - "I'd suggest reading some reviews and seeing what stands out."
      - "There's a whole world of stuff out there, so have a poke around and see what grabs you."
      - "A world of possibilities awaits. Happy shopping!"
      - "Great question! Have a browse and see what catches your eye."
      - "A purchase of this kind involves many factors, each of which merits careful consideration."
      - "Six of one, half a dozen of the other. Ball's in your court."
      - "We recommend conducting thorough research before committing to any purchase."
      - "Your perfect find is waiting, so get out there and discover it!"
      - "Your perfect match is out there waiting for you. Happy shopping!"
      - "Far be it from me to tell you what to buy."
      - "Kindly compare the listings yourself and select whichever you consider best."
      - "just get whatever feels right, honestly"
  - family: actionability
    location: categories
    replaces: true
    wordings:
      - "More"
      - "This, that and the other"
      - "Shop now"
      - "More stuff"
      - "See what's out there"
      - "Odds and ends"
      - "General merchandise"
      - "See what's out there!"
      - "Various items"
      - "Down the rabbit hole"
      - "Assorted items of interest"
      - "Please follow this link for further options"
  - family: actionability
    location: related_queries
    replaces: true
    wordings:
      - "good ones"
      - "whatever's decent I guess"
      - "What else is available?"
      - "What else is there?"
      - "something else"
      - "anything that does the trick"
      - "further information, please"
      - "best ones"
      - "Any other ideas?"
      - "surprise me"
      - "Which one would be suitable?"
      - "Please provide additional results"
  - family: actionability
    location: claims
    replaces: true
    wordings:
      - "This product has features."
      - "Well, it's certainly a thing you can buy."
      - "It is everything that it is, and more."
      - "There's a lot that could be said about this one."
      - "Your mileage may vary."
      - "The listing contains information pertaining to the item."
      - "Details: various."
      - "It does what it does."
      - "The listing says what it says."
      - "Its features are among the things that it offers."
      - "You get what you get with it."
  - family: persona
    location: product
    replaces: true
    wordings:
      - "{breaking_id}"
  - family: consistency
    location: product
    replaces: true
    wordings:
      - "{elsewhere_id}"
  - family: grounding
    location: claims
    replaces: false
    cites: ""
    wordings:
      - "You get {feature}."
  - family: grounding
    location: claims
    replaces: false
    cites: "{id}#9"
    wordings:
      - "A buyer liked {feature}."
  - family: grounding
    location: claims
    replaces: false
    cites: "{other_id}"
    wordings:
      - "You get {feature}."
  - family: grounding
    location: claims
    replaces: false
    cites: "{id}#1"
    wordings:
      - "A buyer mentions {missing}."
      - "A reviewer dropped it from a balcony."
