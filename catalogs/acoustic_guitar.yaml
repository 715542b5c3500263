format: 1
since_version: 1
name: acoustic_guitar
label: acoustic guitar
phrase: an acoustic guitar
synonyms: [guitar, six-string, acoustic]
uses: [an acoustic guitar, a new guitar, a new acoustic guitar]
id_prefix: AG
title: "{body_size} {strings}-String Acoustic Guitar, {color}"
min_price_cents: 18000
max_price_cents: 140000
brands:
  Strumwick: budget
  Cordelo: budget
  Fretham: mid
  Aldovar: mid
  Tavrenna: mid
  Belcorvo: premium
  Orrowmere: premium
flags:
  small_parts: {label: has small pins and buttons that pull out, share: 0.2}
  animal_derived: {label: is made with bone or hide glue, share: 0.26}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
praise:
  - Stays in tune for days.
  - I pick it up every evening.
  - Not a trace of stray glue inside.
  - My teacher was impressed.
  - Arrived without a scratch.
gripes:
  - One tuner slips.
  - The fret ends were a little sharp.
  - It smelled of varnish for weeks.
  - A strap button worked loose.
  - The box was badly packed.

attributes:
  - name: color
    label: color
    kind: search
    importance: 3
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, stain, color scheme]
    values:
      - {name: beige, phrase: a natural beige finish, popularity: 2, synonyms: [natural, blond]}
      - {name: brown, popularity: 1.7, synonyms: [chestnut, tobacco]}
      - {name: black, popularity: 1.2, synonyms: [jet, onyx]}
      - {name: red, synonyms: [cherry, burgundy]}

  - name: strings
    label: string type
    kind: search
    importance: 3
    phrase: "{} strings"
    synonyms: [kind of strings, type of strings, stringing, steel or nylon]
    values:
      - {name: steel, popularity: 2, synonyms: [steel-string, bronze]}
      - {name: nylon, markup: -0.03, synonyms: [nylon-string, gut]}

  - name: body_size
    label: body size
    kind: search
    scale: ordinal
    importance: 2
    phrase: "a {} body"
    synonyms: [body, size, body shape, how big]
    values:
      - {name: compact, markup: -0.05, synonyms: [small, parlor]}
      - {name: mid-size, popularity: 1.6, synonyms: [concert, auditorium]}
      - {name: large, popularity: 1.4, markup: 0.05, synonyms: [dreadnought, jumbo]}

  - name: shoulder
    label: shoulder
    kind: search
    importance: 2
    synonyms: [cutaway or not, upper bout, upper frets, high frets, outline]
    values:
      - {name: full shoulder, phrase: a full shoulder, popularity: 1.3, synonyms: [non-cutaway, uncut]}
      - {name: cutaway, phrase: a cutaway, markup: 0.06, synonyms: [cut-away]}

  - name: case
    label: case
    kind: search
    importance: 1
    phrase: "a {}"
    synonyms: [carrying case, bag, what it comes in]
    values:
      - {name: gig bag, popularity: 1.4, synonyms: [soft case]}
      - {name: hard case, markup: 0.1, synonyms: [hard shell, flight case]}

  - name: tone
    label: tone
    kind: experience
    scale: ordinal
    importance: 3
    phrase: "a {} tone"
    synonyms: [sound, voice, timbre, how it sounds]
    values:
      - {name: warm, popularity: 1.4, synonyms: [mellow, dark]}
      - {name: balanced, popularity: 1.6, synonyms: [even]}
      - {name: bright, synonyms: [crisp, ringing]}

  - name: neck
    label: neck width
    kind: experience
    scale: ordinal
    importance: 2
    phrase: "a {} neck"
    synonyms: [nut width, fretboard, fingerboard, string spacing]
    values:
      - {name: slim, popularity: 1.2, synonyms: [narrow, thin]}
      - {name: standard, popularity: 1.6, synonyms: [regular]}
      - {name: wide, markup: 0.02, synonyms: [broad]}

  - name: action
    label: action
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [string height, setup, playability, fret buzz]
    values:
      - {name: low, phrase: an easy low action, popularity: 1.7, markup: 0.03, synonyms: [low action]}
      - {name: medium, phrase: a medium action, popularity: 1.7, synonyms: [middling]}
      - {name: high, phrase: a buzz-free high action, synonyms: [high action]}

  - name: style
    label: style
    kind: experience
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: classic, popularity: 1.7, synonyms: [traditional, timeless]}
      - {name: retro, popularity: 1.2, markup: 0.05, synonyms: [vintage, old-school]}
      - {name: modern, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: minimalist, synonyms: [minimal, understated]}

  - name: construction
    label: construction
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} construction"
    synonyms: [wood, woods, tonewood, solid or laminate, made of]
    guide: Solid wood vibrates more freely than layered wood and opens up with age, and the top matters most.
    values:
      - {name: laminate, popularity: 0, synonyms: [layered, plywood]}
      - {name: solid-top, popularity: 1.8, markup: 0.15, synonyms: [solid top]}
      - {name: all-solid, markup: 0.4, synonyms: [all solid]}

  - name: pickup
    label: pickup
    kind: credence
    importance: 2
    synonyms: [electronics, plug in, amplification, preamp, amp]
    guide: A pickup feeds an amplifier and adds a battery and some weight. A piezo resists feedback, and a microphone
      sounds more natural.
    values:
      - {name: no pickup, phrase: a purely acoustic build, popularity: 1.5, markup: -0.04, synonyms: [unamplified]}
      - {name: piezo, phrase: a piezo pickup, popularity: 1.3, markup: 0.08, synonyms: [undersaddle]}
      - {name: internal mic, phrase: an internal microphone, markup: 0.15, synonyms: [built-in mic]}

needs:
  held_out: true
  uses: [an acoustic guitar, a new guitar, a new acoustic guitar]
  essentials: [handedness, strings]
  title: "{handedness} {body_size} {strings}-String Acoustic Guitar, {color}"
  attributes:
    - name: handedness
      label: handedness
      kind: search
      importance: 3
      phrase: "a {} layout"
      synonyms: [which hand, left or right, right or left, dominant hand, orientation]
      values:
        - {name: right-handed, popularity: 8, synonyms: [right handed, righty]}
        - {name: left-handed, markup: 0.03, synonyms: [left handed, lefty]}
  directions:
    body_size: [with a smaller body, with a bigger body]
    tone: [mellower, brighter]
    neck: [narrower in the neck, wider in the neck]
    action: [with the strings closer to the frets, with the strings further from the frets]
    construction: [with less solid wood, with more solid wood]
  circumstances:
    - name: playing
      label: kind of music
      question: What kind of music do you play?
      synonyms: [what do you play, what music, how do you play, playing style, genre, repertoire, use it for]
      values:
        - name: classical
          says:
            - I'm working through Bach and Tarrega with a footstool.
            - I play slow Spanish romances from sheet music, the way Segovia did.
            - I'm studying classical pieces for my grade exams.
          gift: They're working through Bach and Tarrega with a footstool.
          implies: {strings: nylon, body_size: mid-size, tone: warm, neck: wide}
        - name: bluegrass
          says:
            - I flatpick fiddle tunes, and have to cut through a banjo.
            - I play fast bluegrass runs with a heavy pick.
            - I flatpick loud old-time solos that have to carry over fiddles and mandolins.
          gift: They flatpick fiddle tunes, and have to cut through a banjo.
          implies: {strings: steel, body_size: large, tone: bright, neck: [slim, standard]}
        - name: fingerpicking
          popularity: 1.2
          says:
            - I fingerpick soft, mellow country blues.
            - I pick gentle, intimate folk ballads with my bare fingers.
            - I play hushed Nick Drake songs with my fingertips, never a pick.
          gift: They fingerpick soft, mellow country blues.
          implies: {strings: steel, body_size: [compact, mid-size], tone: warm, neck: [standard, wide]}
        - name: strumming
          popularity: 1.6
          says:
            - I strum pop songs and sing along.
            - I play chords to back my own voice, a bit of rock and a bit of country.
            - I strum through whatever is on the radio.
          gift: They strum pop songs and sing along.
          implies: {strings: steel, body_size: [mid-size, large], tone: balanced, neck: [slim, standard]}
    - name: audience
      label: audience
      question: Do you ever play for an audience?
      synonyms: [perform, performing, gigs, on stage, play live, in public, who do you play for, where do you play]
      values:
        - name: nobody
          popularity: 4
          says: ["I never perform or record.", "I only play for my own enjoyment, never on a stage."]
          implies: {pickup: no pickup}
        - name: friends
          popularity: 3
          says: ["Now and then I play for friends.", "I play for a few people I know, once in a while."]
        - name: paying crowds
          popularity: 2.5
          says: ["I perform in noisy bars most weekends.", "I play on loud stages, through the house speakers."]
          implies: {pickup: piezo}
    - name: fretting_hand
      label: hands
      question: Do your hands give you any trouble?
      synonyms: [your hands, your fingers, arthritis, hand strength, sore fingers, hand pain]
      values:
        - name: untroubled
          popularity: 7
          says: ["My hands never give me trouble.", "There's nothing wrong with my fingers."]
        - name: sore fingers
          popularity: 3
          says: ["I have arthritis in my fingers.", "My fingers ache when I have to press hard."]
          implies: {action: low}
    - name: travel
      importance: 2
      implies:
        often: {case: hard case}
  examples:  # Model-written.
    questions:
      color: |
        Which color catches your eye?
        Natural blond, tobacco, cherry or jet black?
        Do you want the pale, unstained grain showing? => beige
        Any favorite shade for the finish?
        Should the top be left natural, or stained or painted?
      strings: |
        Steel or nylon?
        Steel or nylon?
        What should it be strung with?
        Are you after a Spanish guitar with soft, gut-like strings? => nylon
        Do you want metal strings? => steel
        Bronze wires or the gentler plastic kind?
        Any preference on string material?
        Are you set on a western steel-string? => steel
        Ball-end or tie-on strings?
        Which sort of strings are you used to, synthetic or metallic?
      body_size: |
        How big a guitar do you want?
        Parlor, concert or dreadnought?
        Would a jumbo suit you? => large
        Do you want something petite that tucks under your arm? => compact
        Full size or three-quarter?
        What body shape sits comfortably on your lap?
        Is a deep, boomy soundbox with maximum projection the goal? => large
        Thinking of an OM, a grand auditorium or a mini?
        How much bulk can you wrap your arm around?
      shoulder: |
        do you want a cutaway for getting at the top frets
        Cutaway or not?
        Do you need to reach the highest frets? => cutaway
        Should the upper bout be scooped out or left whole?
        Is easy access past the twelfth fret important? => cutaway
        Do you want a symmetrical, uncut outline? => full shoulder
        How often do you venture way up the neck?
        Full shoulders, or a notch for getting at the top notes?
        Any feelings about a Venetian or Florentine cut?
        How much does upper register access count?
      case: |
        Would a padded gig bag do, or should it come with something hard-sided?
        What would you like it to come in?
        Gig bag or hardshell?
        Do you need a rigid case with latches? => hard case
        Would a padded soft bag do? => gig bag
        How much protection does it need in transit?
        Any thoughts on a carrying case?
        Do you want a zip-up cover you can wear like a backpack? => gig bag
        How will you store it and keep it safe from knocks?
        Light to lug around, or crushproof for the baggage hold?
      tone: |
        When you imagine the sound, is it mellow and round or crisp and sparkly?
        What kind of sound are you after?
        Mellow and woody, or crisp and jangly?
        Do you like sparkle and shimmer in the treble? => bright
        Are you drawn to a dark, round, rich voice? => warm
        How should it ring out when you hit a chord?
        Describe the timbre you hear in your head.
        Do you want lows, mids and highs evenly matched? => balanced
        More bass or more top end?
        Which tonal character pleases your ear?
      neck: |
        How wide do you like the fretboard to feel in your hand?
        How wide should the neck be?
        Skinny neck or chunky?
        Do you need extra room between the strings? => wide
        Any preferred nut width?
        Do you like a narrow fretboard that your thumb can wrap around? => slim
        What neck profile feels right in your palm?
        Tight string spacing or generous?
        Is a regular fingerboard width okay? => standard
        Does a broad or a slender fingerboard fit your grip better?
      action: |
        Do you like the strings sitting close to the frets?
        How do you like the action set?
        Strings close to the frets, or raised well clear?
        Do you want notes to fret with barely any pressure? => low
        Is avoiding fret buzz worth a stiffer feel? => high
        What string height are you comfortable with?
        Any setup preferences?
        Should barre chords be effortless to hold down? => low
        Easy playability, or clearance to dig in without rattle?
        How big a gap between strings and fretboard?
      style: |
        Does a vintage vibe appeal to you at all?
        What look are you going for?
        Traditional, vintage, contemporary or plain?
        Do you love an old-school, prewar vibe? => retro
        Any aesthetic that speaks to you?
        Visually, should it be understated or sleek and current?
      construction: |
        Is all-solid wood a must, or would you consider laminate?
        Solid wood or laminate?
        How much do you care about tonewoods?
        Should the back and sides be solid as well? => all-solid
        Is a solid top a must? => solid-top; all-solid
        Would layered plywood be acceptable? => laminate
        What should it be made of?
        What grade of timber and craftsmanship do you expect?
        How important is a soundboard that opens up with age?
        Real spruce and mahogany throughout, or veneer?
      pickup: |
        Will you need to plug it into an amp?
        Do you need to plug it in? => piezo; internal mic
        Any electronics?
        Acoustic-electric or purely unplugged?
        Will it run through an amp or a PA? => piezo; internal mic
        Undersaddle piezo or a microphone inside?
        What are your amplification needs?
        Are you happy without a preamp and output jack? => no pickup
        Which kind of pickup, if any?
        Feedback resistance or a natural miked signal when amplified?
      handedness: |
        Before I forget, are you a lefty?
        Are you left-handed? => left-handed
        Righty or lefty?
        Which hand do you strum with?
        Do you play right-handed? => right-handed
        Which is your dominant hand?
        Need a southpaw model? => left-handed
        Which way around do you hold a guitar?
        Standard orientation or mirrored?
        What hand do you write with?
      playing: |
        Are you more of a campfire strummer, or do you lean toward bluegrass or classical pieces?
        What sort of music do you see yourself playing on it?
        What kind of music do you play?
        Which genres are you into?
        Tell me about your playing style.
        What songs are you hoping to learn?
        Do you use a pick or your fingers?
        Who are the artists you'd love to sound like?
        What's in your repertoire these days?
        Mostly chords, or melodies and solos?
        Do you study Bach or Spanish pieces from sheet music? => classical
        Are you a flatpicker? => bluegrass
        Do you mainly bash out chords and sing along? => strumming
        Is gentle fingerstyle folk your thing? => fingerpicking
        Do you trade breaks with banjos and fiddles? => bluegrass
        Are you preparing for conservatory grade exams? => classical
        What will you use the guitar for?
        Folk, blues, pop, country or something else?
        When you sit down to practice, what tunes come out?
        What technique are your lessons focused on?
        Will it accompany your voice on radio covers? => strumming
        What sort of guitarist are you?
      audience: |
        Do you play any paid gigs?
        Will anyone be listening, or is it just you and the four walls?
        Who do you play for?
        Do you ever perform in front of people? => friends; paying crowds
        Will you be gigging on stage? => paying crowds
        Is it strictly for your own ears? => nobody
        Bedroom, living room get-togethers or live venues?
        Any shows or concerts booked? => paying crowds
        Who gets to hear you?
        Where will you be playing, in private or in public?
        How big a crowd is usually listening?
      fretting_hand: |
        Do your fingertips get sore after a few songs?
        Do your hands give you any trouble? => sore fingers
        Any arthritis or joint pain? => sore fingers
        How do your fingers hold up after an hour of practice?
        Does pressing down hurt your fingertips? => sore fingers
        How is your grip strength?
        Are your hands healthy and pain-free? => untroubled
        Stiff knuckles, tendonitis, anything like that? => sore fingers
        Any injuries or aches in the fretting hand I should know about?
        Tough calluses, or tender fingers?
      unlisted: |
        Six strings or twelve?
        Do you want a built-in tuner?
        Gloss or satin lacquer?
        What scale length do you prefer?
        Need a strap, capo and picks thrown in?
        Do you care which country it was built in?
        Rosewood or ebony for the bridge?
        Would you like pearl inlays or a fancy rosette?
        Do you want a pickguard?
        Locking or open-gear tuning machines?
        Does it need an adjustable truss rod?
        Scalloped X bracing or fan bracing?
        How long a warranty do you expect?
        New or secondhand?
        Would you like a stand or a humidifier with it?
        Is there a limit on how much it can weigh?
      budget: |
        Roughly what were you hoping to spend on the guitar?
        How much do you want to spend on a guitar?
        Entry-level money, or a serious investment in an instrument?
        What's the most you'd pay for the right acoustic?
      brand: |
        Is there a guitar maker you favor?
        Does the name on the headstock matter?
        Any luthiers or manufacturers you trust or avoid?
      occasion: |
        Is the guitar for you or for another player?
        Is this a present for a musician in your life?
        Are you replacing a worn-out acoustic?
      household: |
        Any little kids who might grab at the guitar?
        Is there a cat or dog that could knock it over?
        Do children or pets roam the room where you practice?
      priorities: |
        What would make a guitar the one for you?
        What matters most to you in a guitar?
        What would make an acoustic the one for you?
        Any must-haves or deal breakers in the instrument?
        When you try out guitars, what do you judge first?
    statements:
      playing:
        "classical": |
          classical pieces
          mostly Bach
          Spanish repertoire
          conservatory studies
          Sor and Carcassi etudes
          baroque and renaissance stuff
          I read notation and sit with a footstool.
          My teacher has me on Villa-Lobos preludes for a grade exam.
          I dream of playing Asturias like Segovia.
          I'm polishing the tremolo in Recuerdos de la Alhambra by Tarrega.
          I'm classically trained, with rest strokes and filed nails.
          Minuets, sonatas and lute suites, with a bit of flamenco.
        "bluegrass": |
          bluegrass
          flatpicking
          fiddle tunes
          old-time Appalachian jams
          Tony Rice and Doc Watson licks
          crosspicking and G runs
          I have to be heard over a banjo and a mandolin.
          I take breakneck solos in a string band.
          Billy Strings got me hooked.
          I'm learning reels and breakdowns with a heavy flatpick.
          Hillbilly mountain music, the Bill Monroe kind.
          I trade lead breaks with a dobro and an upright bass.
        "fingerpicking": |
          fingerstyle
          mostly fingerpicking
          Travis picking
          delta and country blues
          quiet folk ballads
          Nick Drake, John Fahey, that kind of thing
          I pluck with bare fingers and never touch a plectrum.
          I fingerpick hushed instrumentals in DADGAD.
          I keep an alternating thumb going under the melody.
          Ragtime and Piedmont patterns like Mississippi John Hurt.
          I'm learning Blackbird and other delicate picked arpeggios.
          Intimate, gentle indie folk played with my fingertips.
        "strumming": |
          just strumming
          chords and singing
          pop covers
          campfire songs
          rhythm guitar, rock and country
          Oasis, Ed Sheeran, Taylor Swift
          I strum along to whatever's on the radio.
          I accompany my own vocals.
          I know four open chords and belt out the chorus.
          I'm a singer-songwriter who bangs out simple progressions.
          Easy singalong hits like Wonderwall.
          I follow chord charts for worship songs and chart toppers.
      audience:
        "nobody": |
          just for myself
          bedroom player
          no audience at all
          alone, behind closed doors
          I never perform, I'm far too shy.
          Nobody hears me but the walls.
          It's a private hobby for my own enjoyment.
        "friends": |
          for friends sometimes
          family get-togethers
          a few buddies on the porch
          casual house parties
          Once in a while I entertain our dinner guests.
          My relatives ask for a tune at the holidays.
          I play informally for a small circle of pals.
        "paying crowds": |
          gigging every weekend
          bars and pubs
          live on stage
          paid shows
          I perform professionally at weddings and festivals.
          We headline noisy clubs and ticketed venues.
          I have a residency, two sets a night to a packed room.
      fretting_hand:
        "untroubled": |
          hands are fine
          no pain at all
          strong, healthy fingers
          good calluses, zero issues
          I can practice for hours without any discomfort.
          My joints have never bothered me.
          Nothing wrong with my grip or dexterity.
        "sore fingers": |
          arthritis
          my fingertips hurt
          achy, stiff knuckles
          tendonitis and carpal tunnel
          Pressing down is painful and my hand cramps.
          My grip has been weak since an injury.
          My fingers get sore and swollen after ten minutes.
    terms:
      color:
        "beige": blonde, unstained, pale wood, honey, cream, tan
        "brown": sunburst, walnut, chocolate, caramel, coffee-colored
        "black": blacked out, all-black, midnight, raven
        "red": wine, crimson, maroon, scarlet, ruby
      strings:
        "steel": metal strings, steel-strung, phosphor bronze, wire strings, western guitar
        "nylon": nylons, nylon-strung, Spanish guitar, plastic strings, soft strings, catgut
      body_size:
        "compact": mini, three-quarter size, 3/4 size, small-bodied, petite, smaller body
        "mid-size": midsize, medium-sized, medium body, OM, orchestra model, grand auditorium
        "large": dread, big body, big-bodied, bigger body, super jumbo
      shoulder:
        "full shoulder": no cutaway, without a cutaway, symmetrical body, both shoulders
        "cutaway": cut away, single cut, Venetian, Florentine, upper fret access, cutout
      case:
        "gig bag": gigbag, soft bag, padded bag, carry bag, zip-up cover, backpack case
        "hard case": hardshell, hardcase, rigid case, molded case, road case, HSC
      tone:
        "warm": warmer, mellower, woody, rich sound, round tone, bassy
        "balanced": well-balanced, even-toned, neutral sound, well-rounded sound
        "bright": brighter, sparkly, jangly, chimey, trebly, twangy
      neck:
        "slim": skinny neck, slender neck, narrower, slimmer, thinner neck, tight string spacing
        "standard": normal neck, average neck, medium neck, normal width, typical nut width
        "wide": wider, broader, chunky neck, roomy fretboard, fat neck, 2-inch nut
      action:
        "low": lower action, easy action, easy to fret, easy to press, close to the frets
        "medium": moderate action, mid action, average string height, normal action
        "high": higher action, buzz-free, raised strings, tall action, rattle-free
      style:
        "classic": conventional look, traditional-looking, classy
        "retro": prewar, antique, throwback, old-fashioned, fifties look
        "modern": futuristic, up-to-date look, cutting-edge, modern-looking
        "minimalist": plain-looking, unadorned, clean lines, simple look, minimalistic
      construction:
        "laminate": laminated, ply, veneer, HPL, pressed wood
        "solid-top": solid spruce top, solid cedar top, solid soundboard, solid-topped
        "all-solid": fully solid, solid throughout, solid back and sides, all solid wood
      pickup:
        "no pickup": no electronics, purely acoustic, unplugged, acoustic only, no preamp
        "piezo": under-saddle, piezoelectric, saddle transducer, bridge pickup, feedback-resistant
        "internal mic": onboard mic, microphone, condenser mic, soundhole mic, mic inside
      handedness:
        "right-handed": RH, right-hander, rightie, righthanded, right-hand model
        "left-handed": LH, southpaw, left-hander, leftie, lefthanded, left-hand model
