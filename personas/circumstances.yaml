# Circumstances that belong to a person, and so hold in every category and visit. A category's definition names those
# that bear on it and says what they imply there. docs/category-format.md describes the keys.
#
# `household` ties a value to who lives with the shopper, so that the two never disagree.
format: 1
circumstances:
  - name: climate
    label: climate
    question: What is the weather like where you live?
    synonyms: [weather, where you live, where do you live, winters, summers, how cold, how hot, rain much]
    changes_with_a_move: true
    values:
      - name: mild
        popularity: 3
        says: ["The weather here is never very extreme.", "We get gentle weather most of the year."]
      - name: hot
        popularity: 2
        says: ["The summers here are sweltering, and it rarely freezes.", "I live down south, where the summers are brutal."]
      - name: cold
        popularity: 2
        says: ["It stays below freezing here for months on end.", "I live up north, where the winters are bitter."]
      - name: rainy
        popularity: 2
        says: ["It pours here more days than not.", "I live on the coast, where one downpour follows another."]

  - name: commute
    label: commute
    question: How do you get to work?
    synonyms: [commuting, get to work, get around, journey to work, travel to work, work from home]
    changes_with_a_move: true
    values:
      - name: none
        popularity: 2.5
        says: ["I don't have to travel anywhere for work.", "I work from home."]
      - name: by car
        popularity: 3
        says: ["I drive in every morning.", "I take the car to work."]
      - name: by transit
        popularity: 2.5
        says: ["I spend an hour a day on a packed train.", "I get to work on a crowded bus."]
      - name: by bike
        popularity: 1.5
        says: ["I cycle to work, whatever the weather.", "I pedal across town to work every day."]

  - name: home
    label: home
    question: What sort of place do you live in?
    synonyms: [apartment, house, living space, how much space, how much room, your place]
    changes_with_a_move: true
    values:
      - name: small apartment
        popularity: 3
        household: {without: [older_children]}
        says: ["I live in a tiny place up three flights of stairs.", "My apartment is a shoebox, with no elevator."]
      - name: ordinary home
        popularity: 4
        says: ["My home is neither cramped nor huge.", "I live in a pretty typical place."]
      - name: big house
        popularity: 2
        says: ["I live in a rambling house with room to spare.", "Our house has more room than we can fill."]

  - name: back
    label: back
    question: Do you have any trouble with your back?
    synonyms: [back pain, bad back, back trouble, back problems, aches, any pain, spine, injuries]
    values:
      - name: fine
        popularity: 7
        says: ["My back never gives me trouble.", "I have no aches to speak of."]
      - name: bad back
        popularity: 3
        says: ["My back aches by the end of most days.", "I slipped a disc a while ago, and it still flares up."]

  - name: height
    label: height
    question: How tall are you?
    synonyms: [how tall are you, your height, are you tall, your build, stature]
    values:
      - name: short
        popularity: 2
        says: ["I'm barely over five feet.", "I'm petite, and can never reach the top shelf."]
      - name: average
        popularity: 5
        says: ["I'm about as tall as most people.", "I'm of middling height."]
      - name: tall
        popularity: 2
        says: ["I'm six foot three.", "I'm so tall that I duck through some doorways."]

  - name: allergies
    label: allergies
    question: Do you have any allergies or sensitivities?
    synonyms: [allergy, allergic, sensitivities, sensitive skin, asthma]
    values:
      - name: none
        popularity: 6
        says: ["I'm not allergic to anything.", "I have no allergies, luckily."]
      - name: dust
        popularity: 2
        says: ["Dust sets off my asthma.", "I sneeze all day if there's dust around."]
      - name: sensitive skin
        popularity: 2
        says: ["My skin comes out in a rash at the least thing.", "I get eczema where things rub."]

  - name: travel
    label: travel
    question: Do you travel much?
    synonyms: [traveling, trips, fly often, on the road, away from home]
    values:
      - name: seldom
        popularity: 7
        says: ["I hardly ever go away.", "I take one trip a year, if that."]
      - name: often
        popularity: 3
        says: ["I'm on a plane most weeks.", "I practically live out of a suitcase."]

  - name: children
    label: children
    question: Do you have children?
    synonyms: [kids, little ones, any children]
    values:
      - name: none
        household: {without: [toddler, older_children]}
        says: ["There are no children at home.", "I don't have kids at home."]
      - name: toddler
        household: {with: [toddler]}
        says: ["We have a little one who gets into everything.", "Our youngest is still in diapers."]
      - name: school age
        household: {with: [older_children], without: [toddler]}
        says: ["We have kids in school.", "Our kids are school age, and hard on everything."]

  - name: pets
    label: pets
    question: Do you have any pets?
    synonyms: [a cat, a dog, cats, dogs, animals at home]
    values:
      - name: none
        household: {without: [cat, dog]}
        says: ["There are no animals where I live.", "I don't keep any animals."]
      - name: cat
        household: {with: [cat]}
        says: ["I have a cat who claws everything.", "My cat treats the whole place as her own."]
      - name: dog
        household: {with: [dog]}
        says: ["I have a dog who sheds and tracks in mud.", "My dog goes everywhere that I do."]

  - name: family_size
    label: number of people at home
    question: How many people do you live with?
    synonyms: [how many people, how many of you, live alone, family size, cook for]
    values:
      - name: one
        household: {with: [alone]}
        says: ["I live on my own.", "It's just me at home."]
      - name: two
        popularity: 5
        household: {without: [alone, toddler, older_children]}
        says: ["It's just the two of us at home.", "I live with one other person."]
      - name: three or four
        household: {without: [alone]}
        says: ["I live with two or three other people.", "I share my home with a couple of other people."]
      - name: five or more
        popularity: 0.6
        household: {with: [older_children]}
        says: ["There are five of us under one roof.", "There are six of us, so it's a busy household."]
