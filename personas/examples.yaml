# Model-written examples that suit any category. docs/category-format.md describes the keys.
# `use` stands for a category's first circumstance, and `chatter` gives no circumstance.
format: 1
questions:
  budget: |
    Can you go above 1.2k?
    Could you go above 500?
    Can you go a little higher?
    May I ask what you'd like to invest?
    Is $300 within reach, or should I look lower?
    How high are you willing to go on price?
    What's the damage you're prepared for, price-wise?
    What do you usually pay for a pair?
    Have you got a spending cap for this?
    What were you expecting to pay for a good night's sleep?
    So I don't show you anything silly, what's your spending limit?
    How much would you like to put toward it?
    Are we keeping it under $100, or is there room to stretch?
    What's a comfortable price for you?
    How much are you happy to splash out on your pup?
    Would around $60 be okay, or is that too steep?
    What sort of money are we talking?
    Is there a figure you'd like me to stay under?
    What's the most you'd pay for the right bag?
    What's your budget?
    How much are you hoping to spend?
    Do you have a price range in mind?
    Is there a ceiling I should stay under?
    What's the most you'd be willing to pay?
    Ballpark figure?
    Are we talking entry-level, mid-range or high-end?
    What can you comfortably afford?
    Is cost a concern?
    How much money have you set aside for this?
    Would $200 be too much?
    Any spending limit?
    What price point feels right?
    Are you looking to splurge or to save?
    Give me a rough number, in dollars.
    Should I stick to the cheaper options?
    Where do you max out, pricewise?
    What would count as too expensive?
    Could you stretch a little further if the right one came along?
    Is that a hard cap, or is there wiggle room?
    How much were you planning to invest?
    Something affordable, or more of a premium purchase?
    What's your upper bound on cost?
    Are you trying to keep it below a hundred bucks?
    How deep do you want to dig into your wallet?
    What are we working with financially?
    Is money no object?
    Which price bracket should I search in?
    Minimum and maximum spend?
    What amount would you rather not exceed?
    Are funds tight at the moment?
    Bargain end or luxury tier?
    I don't want to show you anything too pricey, so where's the cutoff?
    What were you expecting it to cost?
    How high are you prepared to go?
    Do you need something inexpensive that won't break the bank?
    Roughly what sum have you budgeted?
    Somewhere between $50 and $150, or above that?
    How much cash do you want to shell out?
    Let me know your target price and how flexible it is.
    What number would make you wince?
    How much damage are we allowed to do?
    At what point does sticker shock set in?
    Shoestring or blank check?
    What are you happy to part with?
    How far do the purse strings loosen?
    What's in the kitty for this?
    Are we pinching pennies or pushing the boat out?
    Where's your pain threshold at the register?
    What figure did you promise yourself you wouldn't cross?
    Champagne or lemonade money?
    Is the sky the limit?
    How much have you got to play with?
    Two digits, three, or four?
    What could you fork over without losing sleep?
    Where's the sweet spot for your pocketbook?
    Cheap and cheerful, or top dollar?
    What have you earmarked?
    Stop me when it gets too steep: fifty, a hundred, two hundred?
    How big a dent can your bank balance take?
    What's too rich for your blood?
    What sort of outlay were you bracing for?
    Should I keep an eye on the price tags?
    Feeling frugal or flush?
    What's the tab allowed to come to?
    How many quid or euros, tops?
    What's your walk-away number?
    Any financial guardrails I should respect?
    How much is in the piggy bank?
    Are we going all out or being thrifty?
    What would you feel okay dropping on this?
    Not to be indelicate, but what's within your means?
    What total would sit well with you at checkout?
    Would a grand be out of the question?
    How spendy can I get?
  brand: |
    Would Corvex or Maldra suit you?
    How do you feel about Tessaly?
    Have you tried Orvik before?
    Is Paldor all right, or is Quenby more your thing?
    What do you think of Zarnet?
    Are you open to Velmar?
    Is there a watchmaker you admire?
    Is there a clothing label you keep going back to?
    Did you come in looking for a Dustrel, a Kolvatt, or any other name?
    Any outdoor brands you swear by?
    Have other parents sold you on a certain make?
    Is there a furniture maker you especially like?
    Which make do you tend to get on with?
    Has anyone recommended a brand you'd like me to check?
    Do you tend to stick with one computer maker?
    Is there a grower you like to buy from?
    Are you a fan of any audio company in particular?
    Whose cookware do you usually buy?
    Have you tried Wagsby or Snoofle, or is any make fine?
    Do you have a favorite lighting brand?
    Any makes you'd rather steer clear of?
    Fotrell, Lenzaro, Halbrecht: do any of those names win you over?
    Are you loyal to any one manufacturer?
    Had good luck with any particular label before?
    Is there a maker you've had your eye on, like Fretham or Cordelo?
    Do you have a favorite brand?
    Any brands you'd rather avoid?
    Which manufacturer do you prefer?
    Are you loyal to a particular maker?
    Does the name on the label matter to you?
    Big name or lesser-known?
    Is there a company you trust?
    Whose products have you liked in the past?
    Any make in mind?
    Have you been burned by any manufacturers?
    Brand preference?
    Who's your go-to?
    Do you care who makes it?
    Which labels should I steer clear of?
    Name-brand or generic?
    Are you a fan of Norvane or Teklund?
    How do you feel about Ravko, Yorvex or Calvrio?
    Would you consider switching to a different brand?
    Tell me about any companies you refuse to buy from.
    Which makers have let you down?
    Must it be a well-known, reputable name?
    Any designer or logo you gravitate toward?
    What make do you usually stick with?
    Are you brand agnostic, or partial to one?
    Any firms on your blacklist?
    Is there a name you swear by?
    Any outfit you've sworn off for good?
    Does the badge on the front sway you?
    Are you in any one maker's camp?
    Household name, or happy with an underdog?
    Who has earned your repeat business?
    Any manufacturer in your bad books?
    Do you have a soft spot for a certain company?
    Would an off-brand bother you?
    Whose stuff do you keep coming back to?
    Any allegiances I should know before I name names?
    Is there a vendor you wouldn't touch with a ten-foot pole?
    Are you wedded to one label?
    Who made the last one you loved?
    Does pedigree count, or is a no-name fine?
    Any bad blood with a supplier?
    Are you a die-hard for any marque?
    Established player or indie upstart?
    Whose logo would you hate to be seen with?
    Shall I rule any producers in or out?
  household: |
    Do you have young children running around?
    Do you share your home with anything that sheds?
    Do you have a dog who'll be coming along?
    Any kids at home?
    Will any four-legged friends be climbing on it?
    Any pets with claws in the house?
    Do you have a cat or dog?
    Some leaves aren't safe to nibble, so are there small kids in the house?
    Is there a cat or a toddler who might knock it over?
    Any little ones or animals around who might get at the counter?
    Do you have kids or pets at home?
    Any children in the house?
    Are there little ones around?
    Got any animals?
    Does it need to be child-safe?
    Cat or dog?
    Is there a baby or toddler who might get at it?
    Any furry friends I should know about?
    Should it be pet-friendly?
    How old are your kids, if you have any?
    Will curious paws or tiny fingers be able to reach it?
    Are you a parent?
    Do you own cats or dogs?
    Who in your household do we need to keep safe?
    Is childproofing a concern?
    Any four-legged family members?
    Might a puppy or kitten chew on it?
    Youngsters or critters underfoot?
    Does it have to be non-toxic for pets?
    What pets do you keep?
    Any infants, school-age kiddos or teens living with you?
    Tell me about any sons or daughters still at home.
    Do grandkids come over a lot?
    Is safety around young children something to consider?
    Anyone small at home who might nibble or swallow things?
    Any small humans running about?
    Does anything with a tail live with you?
    Will it have to survive sticky fingers?
    Any fur babies?
    Is anyone at your place crawling or teething?
    Who greets you at the door: anything that barks or meows?
    Do I need to plan around whiskers and claws?
    Any rugrats or munchkins in the picture?
    Is there a resident chewer?
    Do you have a menagerie?
    Any pitter-patter of little feet?
    Is it grown-ups only, or are there tots and beasts too?
    Could a nosy snout get into it?
    Any pint-sized supervisors, human or otherwise?
    Are you raising anybody, two-legged or four?
    Is there a pooch or a kitty to think of?
    Do you have baby gates or a litter box about the place?
    Any creatures sharing the sofa?
    Will wee ones be grabbing at it?
    Got a brood, furry or not?
  ethics: |
    Do you only buy cruelty-free, vegan products?
    Would you favor a company with a recycling program?
    Do you care about the conditions it's made under, like fair wages?
    Are you against leather on animal-welfare grounds?
    Does it need to be vegan?
    Do the manufacturer's recycling and labor practices affect your choice?
    Is fair labor something you consider when buying electronics?
    Do you look for products made from recycled stuff?
    Is it important that it can be recycled at the end of its life?
    Does it matter to you that the factory workers are paid fairly?
    Do you avoid animal products when you shop?
    Do you have any ethical concerns?
    Does it need to be vegan?
    Is sustainability important to you?
    How do you feel about animal products?
    Do you look for fair labor certification?
    Any values that guide what you buy?
    Would you prefer recycled content?
    Eco-friendly a must?
    How much does environmental impact weigh with you?
    Cruelty-free only, or no restrictions?
    Do you care how the workers are treated and paid?
    Any principles or beliefs I should respect?
    Is fair trade something you insist on?
    Should it be responsibly sourced?
    Are you trying to shrink your carbon footprint?
    Anything you won't buy on moral grounds?
    Where do you stand on animal welfare?
    Does it matter that it's ethically made, with no sweatshops?
    What causes are close to your heart?
    Are you an environmentally conscious shopper?
    Recyclable, sustainable, low-waste: any of those matter?
    Do you avoid animal-derived things like leather, wool or down?
    Tell me about any matters of conscience.
    Is being kind to the planet a factor?
    Any views on factory conditions, supply chains or recycling?
    Does the story of how it was produced matter to you?
    Anything that wouldn't sit right with your conscience?
    Do you vote with your wallet?
    How green do you like to be?
    Would hide, fur or feathers trouble you?
    Is a living wage for the people who stitched it a condition?
    Do you try to tread lightly on the earth?
    Any scruples I should shop around?
    Is keeping things out of landfill on your mind?
    Do you keep to a plant-based lifestyle?
    Are there practices you boycott?
    Would reclaimed or upcycled win points?
    Does it need a clean record on exploitation?
    Do you check for B Corp or similar credentials?
    Should no creature have been harmed in making it?
    Any convictions that rule things out?
    Do emissions and pollution figure in your choices?
    Are you after a guilt-free, do-no-harm purchase?
    How much does humane, traceable sourcing count?
    Where does your moral compass point when you shop?
  occasion: |
    Who will be wearing it?
    Who is going to be using it?
    Who's it for?
    Who are they for?
    Shopping for yourself today?
    Has your last vacuum died on you?
    Is it a baby shower present?
    Is an old couch making way for this one?
    Are these to replace a pair you've run into the ground?
    Is this an upgrade from one you already own?
    Is this a treat for yourself or a gift?
    Will you be the one wearing them?
    Is this for your own kitchen, or a housewarming present maybe?
    Is it a gift for a friend's dog?
    Are you buying it for your own desk or for somebody else's?
    Oh no, has your old machine given up?
    Who's the lucky rider, you or someone else?
    Is this taking over from a bag that's worn out?
    Who is it for?
    Is it a gift? => gift
    Is this for you or for someone else?
    Are you shopping for yourself? => own_use; replacement
    What's the occasion?
    Are you replacing an old one? => replacement
    Who's the lucky recipient?
    Is it a birthday present? => gift
    Treating yourself or surprising somebody?
    Did your last one break or wear out? => replacement
    Who will be using it?
    First one, or a replacement?
    Are you buying on behalf of another person? => gift
    Will you be the one using it? => own_use; replacement
    What prompted the purchase?
    Keeping it or giving it away?
    Is this an upgrade from your current one? => replacement
    For a friend, a relative, or you?
    Are you celebrating an anniversary, wedding or graduation?
    Whom are we shopping for today?
    Is it for a loved one? => gift
    Why buy a new one now?
    Personal purchase or gifting?
    Will it be your own? => own_use; replacement
    Has something happened to the one you had? => replacement
    Tell me who's going to end up owning it.
    Christmas present, or just because?
    Are you swapping out an existing one? => replacement
    Who's getting this?
    Is it meant for someone special? => gift
    Is somebody going to be unwrapping this? => gift
    Whose hands will it end up in?
    Are you playing Santa? => gift
    Has the old faithful finally given up the ghost? => replacement
    A little something for number one? => own_use; replacement
    What's the story behind this purchase?
    Is there a milestone coming up?
    Are you spoiling somebody? => gift
    Did its predecessor bite the dust? => replacement
    Am I matching your taste or another person's?
    Is it staying with you? => own_use; replacement
    Whose face are we hoping to light up?
    Is yours on its last legs? => replacement
    What set off the hunt?
    Housewarming, baby shower, retirement, anything like that?
    Is this one all yours? => own_use; replacement
    Are you picking it out for your other half? => gift
    Who's the proud owner-to-be?
    Is it stepping in for one that died? => replacement
    Is it headed under the tree? => gift
    Starting from scratch, or retiring a worn-out one?
    Are you trying to earn brownie points with someone? => gift
    Who's on the receiving end?
    Are you the end user? => own_use; replacement
    Is it a thank-you or a token of affection? => gift
    Did the previous one conk out or go missing? => replacement
    Self-indulgence or generosity?
    Might this be for Mother's Day, Valentine's or the holidays? => gift
    Who am I really trying to please here?
    Time to put the old one out to pasture? => replacement
    Is it destined for a niece, a nephew or a colleague? => gift
    Have you been meaning to get yourself one for a while? => own_use; replacement
    Whose name goes on the tag?
    Why today, of all days?
    For you, or are you on somebody's errand?
  priorities: |
    What's the first thing you look for in a watch?
    What are you looking for above all in a coat?
    What would make you really happy with a vacuum?
    What's going to make the biggest difference for you when choosing?
    What matters more than anything else to you in a bed?
    What would you refuse to compromise on?
    What are you hoping for most from a new plant?
    What's the main thing you want to get right with this pair?
    Anything else that's a dealbreaker for you?
    What are your must-haves in a new bike?
    If the pack could only get one thing right, what should it be?
    What matters most to you?
    Any must-haves?
    Is there anything else I should know?
    Tell me more.
    What are your top priorities?
    Any deal-breakers?
    What features are you after?
    Describe your ideal one.
    What's most important in your decision?
    Do you have any specific requirements?
    Anything you definitely want to avoid?
    What's on your wish list?
    What would make it perfect?
    Any other preferences?
    What can't you live without?
    Could you elaborate a little?
    What do you care about above all?
    Which qualities do you value?
    Have I missed anything?
    What are your non-negotiables?
    Essentials versus nice-to-haves?
    What criteria will you judge it by?
    Is there something in particular it has to have?
    Go on, I'm listening.
    What would put you off?
    Where are you willing to compromise?
    Any special needs or constraints to keep in mind?
    What's the deciding factor?
    Can you give me more details to narrow it down?
    Which boxes does it have to tick?
    What are you hoping for in a good one?
    Are you picky about anything?
    What's the main thing I should focus on?
    Likes and dislikes?
    What would you change about the ones I've shown?
    Anything further you'd like to add or mention?
    What's missing from these options?
    Do you have any other concerns or considerations?
    If you had to pick one key thing, what would it be?
    Walk me through what you need from it.
    What would win you over?
    Any specs or characteristics that are crucial?
    What's holding you back?
    How would you rank the aspects that count?
    What else?
    If you could wave a magic wand, what would it be like?
    What separates a keeper from a dud, in your book?
    What would have you boxing it straight back up?
    Paint me a picture of the dream version.
    Which hill would you die on?
    Where should I absolutely not cut corners?
    What would make you kick yourself six months from now?
    Suppose two were neck and neck: what breaks the tie?
    What's the one thing it has to nail?
    Any pet peeves with these?
    What drove you up the wall about others you've tried?
    Give me the headline: what's make-or-break?
    What would tip the scales?
    Finish this sentence: I'd be thrilled if it...
    What should I be optimizing for?
    Which trade-offs could you stomach?
    Any red flags I ought to screen out?
    What's the bare minimum it must deliver?
    Which bells and whistles would you actually miss?
    What would earn it five stars from you?
    Something's giving you pause; can you put your finger on it?
    Where did that suggestion fall short?
    Am I on the right track, or barking up the wrong tree?
    What would turn that maybe into a yes?
    Help me whittle down the shortlist.
    What haven't I asked that I should have?
    Anything niggling at the back of your mind?
    What does a home run look like here?
    Sum up the winner in three words.
    What's set in stone, and what's up for grabs?
    Which flaw could you never forgive?
    What's the first thing you check when you pick one up?
    How will you know when we've found the one?
    Any lines in the sand?
    What are you secretly worried it'll get wrong?
    Spill it all, however fussy it sounds.
    What would seal the deal?
    Where does it really need to shine?
    Is there a sticking point we haven't touched on?
    What gets an instant thumbs-down?
    Point me at whatever carries the most weight with you.
    Any hard requirements to filter on before I rank the candidates?
    What did you adore about the best one you ever had?
    What would knock your socks off?
    The floor is yours: what should be on my radar?
  use: |
    What's it for?
    What are they for?
    What is this one for?
    What do you need it for?
    What will you use it for?
    How do you plan on using it?
    Where will it be used?
    What's the main purpose?
    Primary use case?
    What will you mostly be doing with it?
    Is it for everyday use?
    For work or for fun?
    What activities do you have in mind?
    Walk me through a typical day with it.
    Will it be used indoors or outdoors?
    What job does it need to do?
    Do you have a specific task in mind for it?
    What's the intended usage?
    Casual or serious use?
    In what situations will you reach for it?
    How will it fit into your routine?
    Is it for a hobby?
    What do you need it for?
    What setting is it going into?
    Will you be using it professionally?
    What are your plans for it?
    When and how often will it get used?
    Are you going to put it through heavy use?
    What sort of stuff will it have to handle?
    Where do you picture yourself taking it or putting it?
    Is it general-purpose, or for one particular activity?
    What are you hoping to accomplish with it?
    Business, leisure or recreation?
    Tell me what you'll get up to with it.
    What kind of life is it going to lead?
    What will you be throwing at it?
    Daily workhorse or once in a blue moon?
    Where will it earn its keep?
    What's its first assignment?
    Picture next Tuesday: what's it doing?
    Will it be pampered or take a beating?
    What adventures are in store for it?
    What problem is it meant to solve?
    Set the scene: where are you when it comes out?
    What's its day job going to be?
    Weekend dabbling or the nine-to-five grind?
    How will you put it through its paces?
    What role will it play in your week?
    What projects have you got lined up for it?
    Where will it spend most of its hours?
    What's the mission?
    How much mileage will it get, and doing what?
    What scenario should I have in my head?
    Which chores or pastimes is it signing up for?
    What sort of action will it see?
    Light duty, or a real workout?
    What will it let you do that you can't now?
    What workload are we planning around?
    What's its natural habitat going to be?
  color: |
    What color would you like?
    Do you have a favorite shade?
    Any colors you can't stand?
    Light or dark?
    Would black be okay?
    Neutral hues or something colorful?
    Which colorway catches your eye?
    Is there a color scheme it has to match?
    Blue, green or red?
    Color preference?
    How do you feel about gray or white?
    What palette do you lean toward?
    Do you like earth tones such as brown and beige?
    Muted, pastel or a bold pop of color?
    Does it matter which tint it comes in?
  material: |
    What material do you prefer?
    What should it be made of?
    Are there any materials you avoid?
    Metal, wood or plastic?
    Do you care what it's made from?
    Natural or synthetic?
    Any thoughts on the fabric?
    Would you like it in leather?
    Steel or aluminum?
    What do you want it built out of?
    Is nylon or polyester all right, or would canvas be better?
    Which textile or texture appeals to you?
  style: |
    What style do you like?
    What kind of look are you going for?
    Modern or classic?
    Do you have an aesthetic in mind?
    How would you describe your taste?
    Are you into retro or vintage designs?
    Sleek and minimalist, or rugged?
    What vibe should it give off?
    Does appearance matter to you?
    Traditional or contemporary styling?
    Would a sporty look suit you?
    How should it look?
    Understated or flashy?
    Does it need to go with your decor or wardrobe?
    Visually, are you drawn to elegant, trendy or timeless?
  greeting: |
    Hi
    Hi!
    Hey
    Hi there!
    Hey there
    Hello!
    Hiya
    Hello!
    Hi there, how can I help?
    What are you looking for today?
    What brings you in?
    Welcome to the shop.
    Good morning, may I assist you?
    Hey, what can I do for you?
    Can I help you find something?
    Good afternoon, what are you shopping for?
    Welcome back, nice to see you again.
    What are you in the market for?
    Just browsing, or need a hand?
    Good evening, I'm your sales assistant.
    Howdy, come on in!
    What can I get you?
    Greetings, how may I be of service?
    Thanks for stopping by, where shall we start?
    Are you being helped?
    Hiya, which product are you searching for?
    Glad you're visiting our store, what did you come to buy?
    Well, look who's here! What are we hunting for?
    Morning! What's on the shopping list?
    Step right in and make yourself at home.
    Ahoy, what can I track down for you?
    Hi, I'm the store's virtual helper, at your disposal.
    Nice to meet you, which aisle can I point you to?
    G'day, what are you after today?
    Hello again, long time no see!
  small_talk: |
    Is this your first visit to our shop?
    Thanks!
    One moment, please.
    How's your day going?
    Will that be all?
    Lovely weather today, isn't it?
    Let me check what we have.
    Got it.
    That makes sense.
    Thank you for your patience.
    How are you doing?
    Great choice.
    Sorry about the wait.
    Have a wonderful day!
    Bear with me a second.
    You're welcome, my pleasure.
    Did you have a nice weekend?
    Okay, noted.
    I completely understand.
    Take your time, no pressure.
    Is it still raining out there?
    That's really helpful, I appreciate it.
    Goodbye, and take care.
    Hang on while I pull up a few options.
    Did you catch the game last night?
    It's been busy in here all morning.
    Perfect, sounds good.
    Are we all set?
    I hope you enjoy it.
    My apologies, that was my mistake.
    Any fun plans for tonight?
    Hmm, let me think.
    No problem at all.
    Did you find parking all right?
    Awesome, I'll be right back.
    Ha, I hear that a lot.
    Could you repeat that?
    Is now a good time?
    Shall I go on?
    Sound good?
    Sorry, come again?
    Are you with me so far?
    Mind if I ask a couple of quick questions?
    Does that seem fair?
    Still there?
    Am I going too fast?
    Can you hear me okay?
    Ready when you are.
    Would you like a minute to mull it over?
    Pardon, I didn't quite catch that.
    Shall we dive in?
    Can I offer you a coffee or some water?
    How's life treating you?
    Righto, leave it with me.
    Fair enough, can't argue with that.
    Oops, my screen froze.
    Two ticks and I'll have an answer.
    Did I get that right?
    You've come to the right place.
    Forgive me, I'm rambling.
    Gotcha, say no more.
    Music to my ears!
    Would a quick recap help?
    Hanging in there?
    Cheers, it's been lovely chatting.
    All good on your end?
  unlisted: |
    How old is the person who will use it?
    Would you pay in installments or all at once?
    Any questions about checkout?
    Shall we assemble it for you?
    Do you already own the accessories?
    Do you have a preference on the shipping date?
    Any thoughts on delivery versus store pickup?
    What kind of payment plan are you looking for?
    Is free shipping important to you?
    Would you like it gift wrapped?
    Are you a member of our loyalty program?
    How much does the return policy matter to you?
    New or refurbished?
    How soon do you need it?
    Do you have a discount code or coupon?
    What's your name?
    How old are you?
    What is your gender?
    What do you do for a living?
    Men's or women's?
    Are customer reviews important to you?
    Do you have a preference on country of origin?
    Will you pay by cash, credit card or PayPal?
    Any thoughts on financing or monthly installments?
    What kind of packaging would you like?
    Are you open to secondhand, pre-owned or open-box?
    Is it urgent, or is there no deadline?
    What's your address and zip code?
    Can I get your email or phone number?
    Which courier do you prefer?
    Do you care about star ratings?
    Does it need to be made in the USA, or is imported okay?
    What's your occupation or job title?
    How do you feel about signing up for our newsletter?
    Do you need a receipt or an invoice?
    Any preference on engraving or a personalized message?
    Is it a must that refunds and exchanges are easy?
    What sort of delivery window did you have in mind?
    Express or standard postage?
    Do you have an account or rewards membership with us?
    How did you hear about us?
    Would you like us to handle installation?
    Any promo, voucher or gift card to redeem?
    What age group are you in?
    Are you looking for male, female or unisex?
    What's your timeline for having it arrive?
    Does it matter to you whether it's a bestseller?
    Do you prefer ordering online or in person?
    What kind of customer support are you after?
    Any thoughts on the release year?
    When does it have to be on your doorstep?
    Will somebody be in to sign for the parcel?
    Shall I have it sent, or will you swing by and collect?
    Are you racing the clock on this?
    Could you wait out a backorder?
    Want to split it into four interest-free payments?
    Tap, chip or Apple Pay?
    Shall I pop it in a bag?
    Would you like a ribbon and a handwritten note?
    Are you collecting points with us?
    Do you qualify for a student or veteran discount?
    Would a floor model or ex-display do?
    Have you got anything to trade in?
    Should we haul the old one away?
    Who do I have the pleasure of speaking with?
    What should I call you?
    What line of work are you in?
    What year were you born?
    Which pronouns do you go by?
    What's the best way to reach you?
    Shall I text you the tracking link?
    Is billing the same as the mailing address?
    Have you shopped with us before?
    Have you been comparing at other retailers?
    Did an ad or an influencer send you our way?
    Would you fill in a quick satisfaction survey?
    Fancy opening a store credit line?
    Would you rather rent or lease than own?
    Interested in a subscription with auto-renewal?
    Want to round up for charity?
    Is this a tax-exempt or expensed order?
    Would you like a monogram on it?
    Shall I put one on hold at your nearest branch?
    Do awards and magazine write-ups sway you?
    Would you like to book a demo appointment?
    Should I alert you when it's restocked?
    Can you hold out until Black Friday?
    Curbside, locker or front porch?
    What language would you like the manual in?
    What's your star sign?
  climate: |
    How harsh do the winters get where you are?
    What weather do you usually get where you camp?
    What sort of weather do you get round your way?
    What's the weather like in your area most of the year?
    Does it get sweltering where you live?
    Are the nights hot in your part of the world?
    Do you live somewhere with really cold winters?
    What's the weather usually doing where you shoot?
    Does it rain much where you live?
    What's the weather like where you live?
    How would you describe your local climate?
    Does it get very cold where you are? => cold
    Do you get a lot of rain? => rainy
    Are your summers scorching? => hot
    Is it temperate most of the year? => mild
    How harsh are the winters in your area?
    Humid and tropical, or chilly?
    Do you deal with much snow and ice? => cold
    What temperatures does your region usually see?
    Mostly wet or dry in your part of the country?
    Do you live somewhere warm, with lots of heat? => hot
    What are the seasons like in your neck of the woods?
    Up north or down south?
    your climate
    local weather
    Parka country or flip-flop country?
    Do you scrape frost off the windshield half the year? => cold
    Is an umbrella a permanent accessory for you? => rainy
    Could you fry an egg on your sidewalk in July? => hot
    What does Mother Nature throw at you?
    What's the forecast usually say out your way?
    Do you tend to shiver, sweat or get drenched outside?
    Is it balmy and springlike year round? => mild
    Where does the mercury sit in your corner of the world?
    Does the air conditioner run flat out for months? => hot
    Are gray skies and drizzle the norm? => rainy
    What elements are you up against when you step outdoors?
  commute: |
    Do you ride the bus or train every day?
    How do you get to work?
    How do you get to work?
    What's your daily commute like?
    Do you commute? => by car; by transit; by bike
    Do you work from home? => none
    Do you drive to the office? => by car
    Do you take public transit, like the bus or subway? => by transit
    Do you cycle in? => by bike
    Car, train or bike?
    How do you usually get around town?
    Remote, or on site?
    What's your main mode of transportation?
    Tell me about your morning journey to your job.
    Do you ride a bicycle to work? => by bike
    How do you spend rush hour, as a commuter?
    your commute
    way of getting to work
    What gets you from your front door to your desk?
    Are you behind the wheel every morning? => by car
    Are you a straphanger on the metro? => by transit
    Do you pedal to the office? => by bike
    Is your workplace just down the hallway? => none
    Two wheels, four wheels or rails?
    What does the weekday schlep involve?
    Do you battle traffic on the freeway to clock in? => by car
    Do you telecommute? => none
    Is a tram or ferry part of your daily trek? => by transit
    How do you get from A to B on workdays?
    Do you have to go in to a workplace at all? => by car; by transit; by bike
  home: |
    Are we talking a one-bedroom flat or a big house?
    Do you live in an apartment or a house?
    Is your home on the compact side, like a studio apartment?
    How big is your place?
    Are you in a small flat or a house with room to spare?
    What sort of place do you live in?
    House or apartment?
    How much space do you have at home?
    Do you live in a small flat or studio? => small apartment
    Is your house large? => big house
    Are you short on storage room? => small apartment
    How big is your place?
    Roughly what square footage?
    How many bedrooms and floors are there?
    Is it an average-sized home? => ordinary home
    Cramped or spacious living quarters?
    Do you have to climb stairs to a walk-up? => small apartment
    Condo, townhouse or something roomier?
    Tell me about your living space.
    your living situation
    size of your home
    What are your digs like?
    Shoebox or mansion?
    Is every square inch spoken for? => small apartment
    Do you have rooms to spare? => big house
    How much elbow room have you got?
    Would you be lugging it up several flights? => small apartment
    Give me a quick tour of your pad.
    Is it a fairly standard suburban setup? => ordinary home
    Have you got a basement, an attic and acres to spread out in? => big house
    Loft, bungalow or something palatial?
    Is your abode snug or sprawling?
    What kind of dwelling do you come home to?
  back: |
    Do you have back pain? => bad back
    Do you get back pain? => bad back
    Do you get any sciatica or lower back pain?
    How's your back holding up these days?
    Does your back ever give you grief?
    I ask because a loaded pack can aggravate things: any back trouble?
    Do you have any trouble with your back? => bad back
    How's your back?
    Any aches or pains? => bad back
    Is your back healthy? => fine
    Do you suffer from lower back pain? => bad back
    Any spine injuries or disc problems? => bad back
    What shape is your lumbar region in?
    Does bending or lifting hurt? => bad back
    Sore and stiff by evening, or feeling fine?
    Ever had sciatica or seen a chiropractor? => bad back
    Tell me about any physical issues or medical conditions.
    How are your posture and spinal health?
    Are you pain-free? => fine
    How often does backache or discomfort bother you?
    any back trouble => bad back
    state of your back
    Does your back ever grumble at you? => bad back
    Any twinges when you straighten up? => bad back
    Is your spine behaving itself? => fine
    Ever thrown your back out? => bad back
    Do you creak getting out of bed? => bad back
    Are you on first-name terms with a physio? => bad back
    How does your body hold up after a long day?
    Any old injuries you're nursing? => bad back
    Can you stoop and hoist things without a second thought? => fine
    How are the vertebrae treating you?
    Do you end up reaching for a heating pad or ibuprofen? => bad back
    Any cricks, knots or spasms I should allow for? => bad back
  height: |
    Are you over six foot?
    How tall is the person who'll be doing most of the pushing?
    Would you say you're on the tall side, the short side or in between?
    How tall are you?
    How tall are you?
    What's your height?
    Are you tall? => tall
    Are you on the shorter side? => short
    Are you over six feet? => tall
    Would you say you're of average height? => average
    Petite or lanky?
    What do you stand, in feet and inches?
    How would you describe your build and stature?
    Do you struggle to reach high shelves? => short
    Taller or shorter than most people?
    Roughly how many centimeters are you, head to toe?
    Are you under 5'4"? => short
    Long legs or short ones?
    your height
    rough height in cm or feet
    Do you duck through doorways? => tall
    Is a step stool your best friend? => short
    Front row or back row in group photos?
    Where do you land on the tape measure?
    Do your feet dangle when you sit? => short
    Is legroom a constant battle? => tall
    Jockey or basketball player?
    Are you about eye level with most folks? => average
    How do you measure up, vertically speaking?
    Do your trousers always need hemming? => short
    Do you tower over your friends? => tall
    What do you come to in your stocking feet?
  allergies: |
    Do you have any allergies I should keep in mind?
    Is your skin easily irritated?
    Does dust make you sneeze?
    Any trouble with dust mites or sensitive skin?
    Does dust set off anyone's allergies at home?
    Do you have any allergies? => dust; sensitive skin
    What are you allergic to, if anything?
    Any sensitivities I should know about? => dust; sensitive skin
    Does dust bother you? => dust
    Is your skin sensitive? => sensitive skin
    Do you have asthma or breathing trouble? => dust
    Are you prone to rashes or eczema? => sensitive skin
    Which things make you sneeze or itch?
    Are you allergy-free? => none
    Hay fever, mites, hives, that sort of thing?
    Tell me about any allergens you react to.
    What tends to irritate your skin or sinuses?
    Does it need to be hypoallergenic? => dust; sensitive skin
    What triggers a reaction for you?
    any allergies => dust; sensitive skin
    allergies or intolerances
    Does anything set off the sniffles?
    Do you break out when things rub against you? => sensitive skin
    Do you carry an inhaler? => dust
    Anything your body objects to?
    Does a musty, dusty room leave you wheezing? => dust
    Is your skin the fussy, easily chafed sort? => sensitive skin
    Are antihistamines a staple for you? => dust; sensitive skin
    What makes your eyes water or your nose run?
    Has a dermatologist warned you off anything? => sensitive skin
    Any irritants we should keep away from you?
    Can you be around anything without reacting? => none
    Does sweeping up bring on a coughing fit? => dust
  travel: |
    Do you fly often?
    Are you out of town a lot for work?
    Are you often away for a week or more?
    Do you spend much of the year on planes?
    Do you get away on trips often?
    Are you on the road a lot?
    Do you travel much? => often
    How often are you away from home?
    Are you a frequent flyer? => often
    How many trips do you take a year?
    Are you on the road a lot? => often
    Homebody or globetrotter?
    Do you mostly stay put? => seldom
    How much traveling do you do?
    Does business take you out of town regularly? => often
    How frequently do you fly?
    Much time in airports and hotels? => often
    How often do you go abroad or on vacation?
    When did you last pack a suitcase?
    Always on the move, or rarely gone overnight?
    your travel habits
    trips per year
    Do you live out of a suitcase? => often
    Is your passport getting a workout? => often
    Jet-setter or staycationer?
    Are you racking up air miles? => often
    How many nights a month are you in a strange bed?
    Would you call yourself a road warrior? => often
    Does your luggage mostly gather cobwebs? => seldom
    How familiar is the departure lounge?
    Are you forever jetting off somewhere? => often
    Is a getaway a rare treat? => seldom
    How often does wanderlust get the better of you?
    Do you hop between time zones much? => often
  family_size: |
    Do you live on your own?
    How big is your household?
    How many mouths are you feeding at home?
    How many of you are there at home?
    How many people do you live with?
    Do you live alone? => one
    How big is your family?
    Is it just the two of you? => two
    What's your household size?
    Do you share your place with anyone? => two; three or four; five or more
    How many mouths are there to feed?
    Are there five or more of you? => five or more
    Just you, a couple, or a whole crowd?
    Who else lives with you?
    Do you have a large family? => five or more
    What's the headcount under your roof?
    Living by yourself, with a partner or with roommates?
    Number of people at home, including you?
    your household size
    how many at home
    How many places do you set at dinner?
    Are you flying solo at home? => one
    How many toothbrushes are by the sink?
    Is it a full house, half a dozen or so? => five or more
    How big is the clan?
    Is it only you and your other half? => two
    Do you have the place all to yourself? => one
    How many of you are sharing the fridge?
    Are you a trio or a foursome? => three or four
    Table for one, or feeding an army?
    Any flatmates or live-in relatives? => two; three or four; five or more
    How many residents would the census count at yours?
  weight: |
    How heavy can it be?
    How much should it weigh?
    Does the weight matter?
    What can it weigh at most?
    Should it be lightweight?
    Is a heavy one a problem?
  warranty: |
    Do you want a warranty?
    How long should the guarantee last?
    Is an extended warranty important?
    What about warranty cover?
statements:
  climate:
    "mild": |
      mild climate
      temperate here
      moderate weather year round
      never too hot or too cold
      pleasant all year
      no extreme temperatures
      pretty normal weather
      It hovers around 65 or 70 degrees in every season.
      Our winters are gentle and our summers are comfortable.
      I live in San Diego, where it's always nice out.
      It feels like spring most of the time around here.
      We rarely need either the heating or the air conditioning.
      The climate in my area is fair and even, nothing harsh.
      A light sweater is all the weather ever calls for.
      weather's pretty chill, no extremes
      balmy, never scorching or freezing
      Goldilocks weather
      Mediterranean sort of climate
      low seventies basically forever
      Our seasons all blur into one agreeable one.
      I don't own a heavy coat and never overheat.
      Can't complain, the forecast is boringly lovely.
      The thermometer barely budges where I am.
      We're spoiled with tame, easygoing weather.
    "hot": |
      hot climate
      really humid and muggy here
      I live in the desert
      scorching summers
      tropical where I am
      Arizona heat
      warm and sunny all year
      It hits 100 degrees for weeks on end.
      I'm in Florida, so I sweat the minute I step outside.
      We run the AC nonstop because it's boiling out.
      Down south in Texas it's like an oven.
      We get one sweltering heatwave after another.
      The sun is blazing, and temperatures reach triple digits.
      It's baking, roasting weather where I live.
      crazy hot out here
      it's a sauna outside
      Phoenix, so yeah, toasty
      sticky and steamy most months
      forty Celsius in the shade
      You could fry an egg on our sidewalk.
      I'm melting from May to October.
      Stepping outdoors is like opening a furnace.
      I live near the equator and it never cools off.
      Vegas summers are searing.
    "cold": |
      cold climate
      freezing here
      lots of snow
      long harsh winters
      subzero temps
      I live in Alaska
      icy and frigid most of the year
      It drops to twenty below in January.
      I'm up north in Minnesota, so blizzards are routine.
      I shovel the driveway from November to April.
      The wind chill here in Canada is brutal.
      Our lakes stay frozen for months.
      It's bitterly chilly, with frost every morning.
      We live in a snowy mountain town that feels arctic.
      super cold where I'm at
      minus thirty is normal
      frozen tundra basically
      parka and mittens half the year
      Winnipeg winters, enough said
      I scrape ice off the windshield until spring.
      We get snowed in pretty regularly.
      It's so nippy out that my eyelashes freeze.
      I'm bundled up and shivering from October on.
      It's an icebox here, all sleet and snowdrifts.
    "rainy": |
      rains a lot
      rainy climate
      very wet here
      constant drizzle
      damp and overcast
      Seattle weather
      always raining
      I never leave without an umbrella.
      It pours nearly every day where I live.
      We get showers and storms all year in the Pacific Northwest.
      I'm forever getting soaked in downpours.
      It's all puddles and soggy lawns around here.
      Our area gets heavy rainfall and a long monsoon.
      I come in drenched more days than not.
      chucks it down constantly
      drizzly and gray, mostly
      wet wet wet
      Portland, so it never dries out
      raincoat weather nonstop
      It's forever bucketing outside.
      I practically live in wellies and waterproofs.
      It rains cats and dogs around here.
      Our gutters overflow and moss grows on everything.
      One cloudburst after another leaves me sopping.
  commute:
    "none": |
      no commute
      I work from home
      wfh
      fully remote
      don't commute
      retired, so no trip to work
      home office
      My desk is ten steps from my bed.
      I telecommute, so I never go in.
      I freelance out of my living room.
      I work remotely and all my meetings are on Zoom.
      I don't drive or ride anywhere for my job.
      I'm a stay-at-home type with no workplace to get to.
      I stopped commuting when my job went online.
      I just roll out of bed and log on
      remote worker
      my job's home-based
      kitchen table is my office
      not working right now, so nowhere to go
      I clock in wearing pajamas.
      I run a business from the spare bedroom.
      My commute is a shuffle down the hallway.
      I've been teleworking since the pandemic.
      My team is all virtual and we have no premises.
    "by car": |
      I drive
      by car
      driving to work daily
      carpool
      40 minutes on the highway
      take my truck in
      car commuter
      I sit in traffic every morning.
      I'm behind the wheel for an hour each way.
      My commute is all freeway and gridlock.
      I take my own vehicle and park at the office.
      Getting to my job burns a tank of gas a week.
      I hop in the SUV and head down the interstate to work.
      I'm the driver on our daily run to the office.
      I just drive in
      half hour drive each way
      in the Honda, usually
      minivan to work and back
      bumper to bumper daily
      I take the motorway and fight for a parking spot.
      My mornings are tolls and red lights.
      I put fifty miles on the sedan every workday.
      A coworker and I take turns driving.
      I crawl along the beltway in my pickup.
    "by transit": |
      I take the bus
      subway
      by train
      public transit
      metro every day
      tram or light rail
      public transportation
      I commute on a packed, noisy train.
      I catch two buses to get to the office.
      I stand on the platform at the station every morning.
      I ride the underground at rush hour.
      I've got a monthly pass for the ferry and the streetcar.
      I rely on public transport to get to work.
      I'm squeezed in with other passengers on the tube twice a day.
      I bus it
      I hop on the L
      commuter rail, then a shuttle
      BART there and back
      mass transit all the way
      I'm a straphanger with two transfers.
      We're crammed in like sardines on my morning line.
      I tap my fare card and hope for a seat.
      It's twelve stops on the trolley to my job.
      My workday starts in a railway carriage.
    "by bike": |
      I bike to work
      by bicycle
      cycling commute
      I cycle in
      e-bike every day
      bike commuter
      biking, mostly
      I pedal five miles to the office.
      I'm a cyclist, and that's how I get to my job.
      I get around on two wheels and leg power.
      My morning route is all bike lanes.
      I strap on a helmet and ride my bike in.
      I've cycled to work for years.
      I lock my bicycle outside the office every morning.
      I just ride my pushbike in
      pedal power
      on my fixie, rain or shine
      Brompton to the office
      twenty minutes in the saddle each way
      I load up the panniers and pedal off to work.
      I take the cycle path to my job.
      I show up at the office in lycra with chain grease on my calf.
      I grab a bikeshare every morning.
      I dodge cars on my ten-speed to get to work.
  home:
    "small apartment": |
      small apartment
      tiny studio
      cramped flat
      not much space
      fourth floor walk-up
      little one-bedroom condo
      dorm room
      I live in 400 square feet.
      There's hardly any storage in my apt.
      My place is a shoebox, so every inch counts.
      I haul everything up the stairs because the building has no elevator.
      We're really tight on room in our rental unit.
      Space is limited in my city efficiency.
      I can barely turn around in my kitchenette.
      teeny place
      basically a closet with a sink
      poky bedsit
      micro apartment downtown
      thirty square meters
      There's no room to swing a cat.
      My bed is also my couch and dining area.
      I rent a cozy little attic up five flights.
      I can touch both walls at once.
      It's a real squeeze in my itty-bitty pad.
    "ordinary home": |
      average house
      normal sized home
      medium size place
      regular townhouse
      not big, not small
      typical suburban home
      standard three-bedroom
      We have enough space, though not loads.
      It's a modest bungalow with a bit of yard.
      Our place is about 1,500 square feet.
      I live in an ordinary mid-size duplex.
      The house is a decent size, nothing huge.
      My home is neither cramped nor sprawling.
      It's a run-of-the-mill ranch with adequate room.
      just a normal house
      two bed two bath, nothing special
      bog-standard semi
      middling amount of space
      your basic starter home
      It's a cookie-cutter place in a subdivision.
      We fit comfortably without much left over.
      I've got a reasonably sized row house.
      It's no palace, but no shoebox either.
      Our terrace is moderate, same as the neighbors'.
    "big house": |
      big house
      large home
      tons of space
      five bedrooms
      huge place
      spacious farmhouse
      plenty of room
      We have three stories plus a basement and a double garage.
      It's over 4,000 square feet.
      There are spare rooms we never go into.
      I live in a sprawling property on a few acres.
      Our place is practically a mansion.
      Space is no issue in a house this enormous.
      We've got a massive, roomy old villa.
      loads of room here
      McMansion, honestly
      ginormous place
      six bed, four bath
      rambling country estate
      We rattle around in it.
      There's a whole guest wing standing empty.
      Guests get lost on the way to the kitchen.
      I've got more closets than I could ever fill.
      We live in a vast, cavernous Victorian.
  back:
    "fine": |
      back is fine
      no back problems
      no pain
      healthy spine
      no aches or injuries
      my back's good
      zero back issues
      I've never had trouble with my back.
      Nothing hurts, knock on wood.
      I can bend and lift all day without a twinge.
      I'm physically fit and pain-free.
      My back is strong and doesn't bother me.
      I don't have a bad back or anything like that.
      The doctor says my spine and posture are in great shape.
      back's all good
      no complaints back there
      spine's solid
      never a peep from my back
      fit as a fiddle, nothing aching
      I'm limber and can touch my toes.
      My back's holding up great, touch wood.
      I've never needed a physio.
      I can haul boxes and feel dandy the next day.
      Nah, my back's totally okay.
    "bad back": |
      bad back
      lower back pain
      sciatica
      herniated disc
      my back hurts
      scoliosis
      chronic backache
      I threw my back out last year.
      I see a chiropractor every week for my lumbar problems.
      I had spinal surgery and it still flares up.
      My back is killing me by evening.
      I wake up stiff and sore along my spine.
      An old back injury makes bending painful.
      I'm in physical therapy for back spasms and other back issues.
      dodgy back
      my back's shot
      pinched nerve
      bulging L5
      lumbago acting up again
      I wrecked my back moving furniture.
      I live on ibuprofen and a heating pad.
      My back seizes if I stoop.
      I wince just tying my shoes.
      Arthritis in my vertebrae gives me grief.
  height:
    "short": |
      I'm short
      petite
      5'1"
      five foot two
      only 155 cm
      on the shorter side
      4'11
      I need a step stool to reach the cupboards.
      My feet dangle off most seats.
      I'm vertically challenged, you might say.
      I have to get all my pants hemmed.
      I'm a tiny person with little legs.
      Everyone towers over me.
      I'm not tall at all, barely 5 ft.
      I'm a shorty
      five nothing
      pint-sized, that's me
      I'm kinda little
      5'2 on a good day
      I'm on tiptoe for everything.
      I can never see over a crowd.
      I come up to most people's shoulders.
      I'm a meter fifty in my socks.
      I never got my growth spurt.
    "average": |
      average height
      5'8"
      medium height
      five foot seven
      about 172 cm
      not tall, not short
      5'9 or so
      I'm a pretty normal height.
      I stand right in the middle in group photos.
      I'm eye to eye with most people.
      Regular length pants fit me without hemming.
      Heightwise I'm typical, around five nine.
      I'm of middling stature.
      I'm neither taller nor shorter than the next person.
      average-ish height
      five eight, give or take
      170 cm
      middle of the pack heightwise
      bog-standard height
      I'm no giant and no shrimp.
      Nobody ever remarks on my height.
      I'm bang on the median for height.
      I'm somewhere in between, 5'7 or thereabouts.
      I'm a meter seventy-five, so unremarkable.
    "tall": |
      I'm tall
      6'4"
      six foot two
      over 6 ft
      195 cm
      long legs
      lanky
      I keep bumping my head on door frames.
      People always ask if I play basketball.
      My feet hang off the end of the bed.
      I tower over everybody.
      I'm taller than most and never get enough legroom.
      I'm a beanpole who has to duck under things.
      I'm on the taller side, about 6'3.
      I'm pretty much a giant
      six five
      nearly two meters
      gangly, all limbs
      6'2 barefoot
      My knees jam into the seat in front.
      Strangers ask me to fetch things off the top shelf.
      Trousers always end above my ankles.
      I'm built like a giraffe.
      I stand head and shoulders above my friends.
  allergies:
    "none": |
      no allergies
      not allergic to anything
      no sensitivities
      allergy-free
      no known allergies
      no asthma or skin trouble
      nothing I react to
      I've never had an allergic reaction.
      Dust and pollen don't bother me.
      Nothing makes me sneeze or itch.
      I don't have any allergies, thankfully.
      My allergy test came back all clear.
      My skin isn't sensitive and my lungs are fine.
      Allergens have never been an issue for me.
      nah, zero allergies
      nothing sets me off
      no intolerances that I know of
      all good on the allergy front
      never had a rash or a sniffle from anything
      I've never needed an antihistamine.
      I can touch or breathe whatever and be okay.
      I lucked out and don't react to stuff.
      My immune system shrugs everything off.
      The allergist couldn't find a thing.
    "dust": |
      dust allergy
      allergic to dust mites
      asthma
      I'm asthmatic
      constant sneezing indoors
      dust makes me wheeze
      allergic rhinitis
      I keep an inhaler on me.
      Dusty rooms give me a runny nose and watery eyes.
      I wake up congested and stuffy because of mites.
      My sinuses act up whenever I sweep.
      I cough and struggle with breathing around airborne particles.
      I take antihistamines for my dust allergies.
      A dusty shelf is enough to make me sneeze and sniffle.
      dust kills me
      can't do dust
      wheezy chest
      sneezing fits from lint and fluff
      dust bunnies are my nemesis
      Vacuuming leaves my eyes streaming.
      Musty rooms make my throat close up.
      I wear a mask to do the dusting.
      I need my puffer if anyone shakes out a rug.
      I get all bunged up without an air purifier going.
    "sensitive skin": |
      sensitive skin
      eczema
      I get rashes
      psoriasis
      contact dermatitis
      itchy skin
      skin allergies
      I break out in hives easily.
      My skin gets irritated by the slightest rubbing.
      Anything scratchy makes me itch for hours.
      I go red and blotchy wherever things touch me.
      My dermatologist says I have very reactive skin.
      I chafe and get a rash from almost everything.
      My delicate skin is prone to irritation and welts.
      my skin's super fussy
      rashy type
      touchy skin, flares easily
      rosacea
      atopic, so I scratch a lot
      I have to snip the tags out of my clothes.
      Rough seams leave me raw.
      I go through tubes of hydrocortisone.
      Harsh detergent makes my arms sting and peel.
      I come up in bumps and blisters from the least friction.
  travel:
    "seldom": |
      rarely travel
      don't travel much
      homebody
      one vacation a year
      hardly ever fly
      I mostly stay local
      seldom away
      I haven't been on a plane in years.
      My passport expired and I never noticed.
      I almost never leave town.
      I'm not much of a traveler.
      We take an occasional trip, but mainly stay put.
      My suitcase hasn't left the closet in ages.
      I sleep in my own bed nearly every night of the year.
      I don't really go anywhere
      staycations, mostly
      once in a blue moon I get away
      not big on traveling
      maybe a weekend away at Christmas
      My luggage is growing cobwebs.
      I can't remember my last holiday.
      I stick close to home.
      An airport is a rare sight for me.
      I've barely crossed the county line in a decade.
    "often": |
      travel a lot
      frequent flyer
      always on the road
      lots of business trips
      constantly traveling
      away most weeks
      digital nomad
      I spend half my life in airports and hotels.
      I fly out several times a month.
      I'm often abroad for weeks at a stretch.
      My job has me out of town frequently.
      I take long-haul flights overseas all the time.
      I barely unpack before I'm gone again.
      I'm a regular traveler, forever changing time zones.
      road warrior
      always jetting off somewhere
      tons of work travel
      different city every week
      globetrotter here
      I've racked up more air miles than I can spend.
      My passport is running out of pages.
      I'm permanently jet-lagged.
      The lounge staff know me by name.
      I'm cabin crew, so it's layover after layover.
  children:
    "none": |
      no kids
      no children
      childfree
      adults only here
      not a parent
      empty nester
      no little ones
      We don't have any kids.
      My children are grown and have moved out.
      I never had children.
      There are no babies or toddlers at our place.
      We're childless, at least for now.
      Everyone at home is a grown-up.
      I haven't started a family yet.
      nah, kid-free
      zero kiddos
      no rugrats here
      we're DINKs
      never wanted kids
      The last one flew the nest years ago.
      Parenthood isn't for me.
      Nobody under eighteen lives with us.
      I'm nobody's mom or dad.
      No offspring to speak of.
    "toddler": |
      I have a toddler
      my son is 2
      baby at home
      18 month old
      newborn
      three-year-old daughter
      infant twins
      Our little one just started crawling.
      We're in the middle of potty training.
      My two year old puts everything in her mouth.
      I'm still changing diapers and handling naps.
      Our boy is teething and learning to walk.
      My youngest turned 1 and goes to daycare.
      We have a tot in the terrible twos, tantrums and all.
      got a 2yo
      one-year-old on the loose
      little bub at home
      a preschooler, barely three
      still on nappies and bottles
      My life is sippy cups and strollers.
      We've put up baby gates everywhere.
      Our munchkin is toddling about grabbing things.
      She's just outgrown her crib and high chair.
      I'm up for night feeds with my nine-month-old.
    "school age": |
      school age kids
      my daughter is 9
      teenagers
      kids are 7 and 11
      ten-year-old son
      older children
      a tween and a teen
      My kids are in elementary school.
      Our youngest just started third grade.
      Evenings go to homework and the boys' soccer practice.
      I have a middle schooler and a high schooler.
      My girls are eight and twelve.
      I do the school run every morning.
      Our 6 year old is the youngest, in kindergarten.
      got a 10yo
      couple of preteens
      kiddos in primary school
      second grader and a fifth grader
      moody fourteen-year-old at home
      I pack lunchboxes every morning.
      My week is PTA meetings and Little League.
      Our eldest is in junior high and the other's in year four.
      It's all report cards and sleepovers at ours.
      My two catch the school bus at seven.
  pets:
    "none": |
      no pets
      no animals
      pet-free home
      no cats or dogs
      don't have a pet
      not a pet owner
      zero furry friends
      My landlord doesn't allow animals.
      We've never owned a dog or a cat.
      There's nothing with four legs living here.
      I'd love a pet, but I haven't got one.
      It's only humans at our place.
      I don't keep any critters, not even a goldfish.
      We've been without pets for years.
      nah, petless
      no fur babies
      only houseplants
      not an animal person, so none
      lease says no pets
      Nothing barks or meows here.
      We haven't had one since our old dog passed.
      I'm too busy to look after an animal.
      No paws in this household.
      The only wildlife at mine is the odd spider.
    "cat": |
      I have a cat
      two cats
      new kitten
      cat owner
      indoor kitty
      cat hair everywhere
      one tabby
      My cat scratches and claws the furniture.
      I scoop a litter box every day.
      Our Siamese knocks things off the shelves.
      There's a feline who runs the place.
      I get woken by meowing and purring.
      My Maine Coon leaves hairballs around.
      We adopted a calico who's mad for catnip.
      got a moggy
      cat mom
      ginger tom at home
      a very spoiled ragdoll
      three rescue kitties
      I'm a full-on cat lady.
      My tuxedo kneads and shreds the sofa.
      We have a mouser who naps on my keyboard.
      There's a scratching post in every room for our Persian.
      Our Bengal uses the cat flap all night.
    "dog": |
      I have a dog
      two dogs
      new puppy
      dog owner
      golden retriever
      dog hair everywhere
      rescue mutt
      My lab sheds and leaves muddy paw prints.
      I walk the pup on a leash twice a day.
      Our German shepherd barks at the mail carrier.
      My pooch chews and drools on everything.
      We've got a beagle and a terrier.
      My canine buddy, a husky, lives for fetch.
      Our doggo is a poodle and bulldog mix.
      got a pupper
      dog dad
      big slobbery hound
      a corgi and a dachshund
      labradoodle at home
      I'm out for walkies at six every morning.
      Our pit bull wags everything off the table.
      My border collie drags me to the dog park.
      We have a yappy chihuahua.
      I buy kibble by the sack for our Labrador.
  family_size:
    "one": |
      I live alone
      just me
      on my own
      household of one
      living solo
      by myself
      single, no roommates
      Nobody else lives here.
      I have the whole place to myself.
      I only ever cook for one.
      I'm the sole occupant.
      It's a one-person household.
      I don't share my home with anyone.
      There's only 1 of us, and that's me.
      only me here
      flying solo at home
      me, myself and I
      party of one
      bachelor pad, no one else
      I've lived alone since the divorce.
      There's a single toothbrush by my sink.
      I come home to an empty place.
      No flatmates, just yours truly.
      I'm widowed and keep house for myself.
    "two": |
      two of us
      just me and my wife
      me and my husband
      we're a couple
      one roommate
      2 people
      household of two
      I live with my partner and nobody else.
      It's only my girlfriend and me at home.
      My boyfriend and I have the place to ourselves.
      I cook for two.
      I share with one housemate.
      There's just the pair of us, my spouse and I.
      My fiance moved in, so it's a two-person home.
      me and my other half
      just us two
      hubby and me
      me plus one
      the missus and I
      I split the rent with a flatmate.
      We're a twosome at home.
      It's dinner for two every night.
      My significant other and I are the whole household.
      I've got one roomie, and that's it.
    "three or four": |
      family of four
      three of us
      4 people
      family of 3
      me and two roommates
      four at home
      household of three
      I live with both my parents.
      We set the table for four every night.
      There are 3 or 4 of us, depending on the week.
      I share with three housemates.
      It's my wife, her mother and me.
      We're a trio under one roof.
      I cook for myself and a couple of others who live here.
      us three
      four of us altogether
      we're a foursome
      me plus two others
      three, counting me
      I've got a couple of roomies.
      There are four toothbrushes by our sink.
      My partner and I have a lodger, which makes three.
      It's Mom, Dad, my brother and me.
      I split the rent three ways.
    "five or more": |
      family of five
      six of us
      big family
      7 people at home
      large household
      family of 6
      5 of us
      We've got a full house, eight in all.
      I cook for a crowd of seven every night.
      Three generations live here, nine people altogether.
      I have five housemates.
      There are half a dozen mouths to feed.
      We're a huge clan and have to eat in shifts.
      With the in-laws and cousins, there are ten under our roof.
      five, counting me
      there's a whole tribe of us
      seven of us crammed in
      me plus five others
      party of six at home
      I feed a small army every night.
      We're basically the Brady Bunch.
      There are so many of us that we queue for the bathroom.
      We need eight chairs at dinner.
      Ours is a giant multigenerational household.
chatter: |
  hi
  hello there
  hey, good morning
  thanks
  thank you so much, that's helpful
  ok
  yes please
  no thanks
  nope, none of those
  hmm, not sure
  let me think about it
  I don't know, you tell me
  no preference really
  doesn't matter, either is fine
  just browsing
  maybe later
  sounds good
  bye for now
  sorry, what do you mean?
  I'd rather not say
  why do you ask?
  lol fair enough
  what do you recommend?
  can you show me some other options?
  how much is it?
  is it in stock?
  does it come in blue?
  what's the difference between these two?
  how long is the warranty?
  what is it made of?
  how are the reviews?
  is it easy to clean?
  when will it arrive?
  do you offer free delivery?
  can I pay by card?
  any discounts or sales on?
  my old one broke
  I've had the last one for six years and it's worn out
  I lost mine and need a replacement
  it's a gift for my sister
  birthday present for a friend
  my dad is retiring and I want to surprise him
  it's for me
  I'm treating myself
  I want something good quality
  it needs to last
  nothing too fancy
  I have never bought one before
  I don't like that brand
  I love the look of the second one
  I'll take it
  this is taking forever
  I've been waiting ten minutes
  too many questions
  are you still there?
  I'm in a hurry
  you're not listening to me
  money is tight
  that's too expensive
  under 200 if possible
  I get paid on Friday
  I'll get back to you
  go back to the first one
  can I send it back for a refund?
  my bad, I misread that
  that would work
  how does it work?
  I saw it on your home page
  let's home in on a couple
  I'm getting cold feet
  you're getting warm
  is that a hot seller?
  I'll take a rain check
  I know that's a tall order
  long story short, I need a new one
  I'm a bit short on time
  is it from the same product family?
  a family friend recommended this shop
  I'm dog tired today
  well, the cat's out of the bag
  typos are my pet peeve
  word travels fast
  I lost my train of thought
  you drive a hard bargain
  shopping is such a pain
  no kidding
  not a big deal
  I'll wait until the dust settles
  leave me alone for a minute
  give me three or four to compare
  I'd like it in dark green
  anything but beige
  a warm shade would be nice
  I prefer cool, icy colors
  hot pink if you have it
  something in sky blue or snow white
  matte black, ideally
  I want a small one
  it should be fairly big
  medium size is about right
  do you have a taller version?
  a shorter one would look neater
  nothing huge or bulky
  I'd like it slim and compact
  is there an extra large?
  it has to be lightweight
  I like a bit of heft
  under three pounds, please
  that one's way too heavy
  about twenty inches wide
  I want it solidly built
  nothing flimsy or plasticky
  average quality will do
  top of the line, please
  it should hold up for ten years
  a nice smooth finish matters to me
  the cheaper the better
  mid-range price is fine
  I can go up to 150
  fifty bucks tops
  I don't mind paying extra for a good one
  I'm after decent value for money
  that's a little steep for me
  it's for my mom's birthday
  my brother is going to unwrap it at Christmas
  I'm getting it for my wife
  my husband has been dropping hints about one
  my niece is graduating and deserves something nice
  a present for my nephew
  Grandma turns eighty next week
  my aunt loves purple, and it's for her
  my uncle is impossible to shop for
  it's a wedding gift for my cousin
  I hope my father-in-law likes it
  my girlfriend doesn't know I'm buying it
  an anniversary surprise for my partner
  my grandpa would want something simple
  my parents will get it as a thank-you
  my sister already has two, but she asked for another
  we're all chipping in for a coworker
  I'd like a quiet one
  simple controls, no gimmicks
  I'm leaning toward a classic look
  real wood rather than veneer
  could you say that again?
  sure, go ahead
  I'm torn between those two
  that's not quite what I pictured
  whichever one is most popular
  I'll sleep on it
  something light
  a light one
  nothing too heavy
  a small one
  a big one
