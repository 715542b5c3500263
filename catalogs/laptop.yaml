format: 1
name: laptop
label: laptop
phrase: a laptop
synonyms: [notebook, notebook computer, portable computer, computer, pc]
uses:
  - a machine for getting things done online
  - something to run programs on
  - something to type and browse on
  - a machine that folds shut and goes in a bag
  - something for email and everything else
id_prefix: LT
title: "{screen_size} {material} Laptop, {memory} RAM, {color}"
products: 420
min_price_cents: 38000
max_price_cents: 280000
brands:
  Quillix: budget
  Wexlo: budget
  Zentrova: mid
  Orbexa: mid
  Teklund: mid
  Ixorra: premium
  Myrvox: premium
flags:
  small_parts: {label: has key caps that can be pried off, share: 0.18}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.28}
  non_recyclable: {label: is glued shut and cannot be recycled, share: 0.22}
praise:
  - Was up and running in ten minutes.
  - Has not crashed once.
  - Wakes the moment I open the lid.
  - The wireless never drops.
  - Came with no junk software.
gripes:
  - Needed three updates out of the box.
  - The hinge has started to creak.
  - Support took a week to answer.
  - The charger cable is too short.
  - It sometimes fails to wake.

attributes:
  - name: color
    label: color
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: gray, popularity: 1.8, markup: 0, synonyms: [grey, charcoal]}
      - {name: black, popularity: 1.5, markup: 0, synonyms: [jet, onyx]}
      - {name: white, popularity: 1.3, markup: 0, synonyms: [ivory, snow]}
      - {name: blue, popularity: 1.2, markup: 0, synonyms: [navy, cobalt]}
      - {name: beige, popularity: 1, markup: 0, synonyms: [tan, sand]}

  - name: material
    label: material
    kind: search
    scale: nominal
    importance: 1
    phrase: "a {} chassis"
    synonyms: [chassis, casing, shell, body, made of]
    values:
      - {name: aluminum, popularity: 1.8, markup: 0.1, synonyms: [aluminium, metal]}
      - {name: plastic, popularity: 1, markup: -0.15, synonyms: [polycarbonate]}
      - {name: magnesium, popularity: 1, markup: 0.12, synonyms: [magnesium alloy]}
      - {name: carbon fiber, popularity: 1.1, markup: 0.18, synonyms: [carbon, carbon fibre]}

  - name: screen_size
    label: screen size
    kind: search
    scale: ordinal
    importance: 3
    phrase: "a {} screen"
    synonyms: [size, inches, display size, how big, diagonal]
    values:
      - {name: 13-inch, popularity: 1.3, markup: -0.03, synonyms: [13 inch]}
      - {name: 14-inch, popularity: 1.8, markup: 0, synonyms: [14 inch]}
      - {name: 15-inch, popularity: 1.5, markup: 0.02, synonyms: [15 inch]}
      - {name: 17-inch, popularity: 1, markup: 0.1, synonyms: [17 inch]}

  - name: memory
    label: memory
    kind: search
    scale: graded
    importance: 3
    phrase: "{} of memory"
    synonyms: [ram, gigabytes, gb, multitasking]
    values:
      - {name: 8 GB, popularity: 0, markup: 0, synonyms: [8gb]}
      - {name: 16 GB, popularity: 1.9, markup: 0.12, synonyms: [16gb]}
      - {name: 24 GB, popularity: 1.3, markup: 0.24, synonyms: [24gb]}
      - {name: 32 GB, popularity: 1, markup: 0.42, synonyms: [32gb]}

  - name: key_travel
    label: key travel
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [keyboard, keys, typing, typing feel, keystroke]
    values:
      - {name: shallow keys, phrase: shallow low-profile keys, popularity: 1, markup: 0, synonyms: [short travel]}
      - {name: mid-travel keys, popularity: 1.5, markup: 0, synonyms: [medium travel]}
      - {name: deep keys, phrase: deep long-travel keys, popularity: 1.2, markup: 0.03, synonyms: [long travel]}

  - name: display_coating
    label: display coating
    kind: experience
    scale: nominal
    importance: 2
    phrase: "a {} display"
    synonyms: [coating, glare, reflections, screen finish, display finish]
    values:
      - {name: matte, popularity: 1.5, markup: 0, synonyms: [anti-glare, non-reflective]}
      - {name: satin, popularity: 1, markup: 0.04, synonyms: [semi-gloss]}
      - {name: glossy, popularity: 1.2, markup: 0.02, synonyms: [shiny, reflective]}

  - name: tuning
    label: performance tuning
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [fan, fans, fan noise, cooling, performance, speed]
    values:
      - {name: silent, phrase: silent fanless cooling, popularity: 1.2, markup: 0, synonyms: [fanless, quiet]}
      - {name: balanced, phrase: a balance of speed and quiet, popularity: 1.6, markup: 0.03, synonyms: [all-round]}
      - {name: full-power, phrase: full-power performance with audible fans, popularity: 1.1, markup: 0.15,
         synonyms: [fastest, high performance]}

  - name: style
    label: style
    kind: experience
    scale: nominal
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: minimalist, popularity: 1.5, markup: 0, synonyms: [minimal, understated]}
      - {name: modern, popularity: 1.3, markup: 0.03, synonyms: [contemporary, sleek]}
      - {name: classic, popularity: 1.1, markup: 0, synonyms: [traditional, timeless]}
      - {name: rugged, popularity: 1, markup: 0.05, synonyms: [utilitarian, outdoorsy]}

  - name: battery_life
    label: battery life
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} of battery life"
    synonyms: [battery, runtime, charge, unplugged, hours of battery]
    guide: Battery life is measured on light browsing, so heavy work away from an outlet gets about half the stated
      hours.
    values:
      - {name: 6 hours, popularity: 0, markup: 0, synonyms: [six hours]}
      - {name: 10 hours, popularity: 1.6, markup: 0.06, synonyms: [ten hours]}
      - {name: 15 hours, popularity: 1.3, markup: 0.12, synonyms: [fifteen hours]}
      - {name: 20 hours, popularity: 1, markup: 0.18, synonyms: [twenty hours]}

  - name: panel
    label: panel type
    kind: credence
    scale: nominal
    importance: 1
    phrase: "an {} panel"
    synonyms: [panel, display technology, screen technology, contrast, backlight]
    guide: The panel type trades evenness and a long life against deep contrast and peak brightness.
    values:
      - {name: IPS, popularity: 1.4, markup: -0.05, synonyms: [lcd]}
      - {name: OLED, popularity: 1.4, markup: 0.12, synonyms: [amoled]}
      - {name: mini-LED, phrase: a mini-LED panel, popularity: 1, markup: 0.14, synonyms: [mini led]}

needs:
  importance: {color: 2, material: 2, storage: 3, panel: 4}
  uses: [a new laptop, a laptop, a laptop computer]
  attributes:
    - name: tuning
      label: performance tuning
      kind: experience
      scale: ordinal
      importance: 2
      synonyms: [fan, fans, fan noise, cooling, performance, speed]
      values:
        - {name: near-silent, phrase: near-silent running at modest speed, popularity: 1.2, synonyms: [silent, quiet]}
        - {name: balanced, phrase: a balance of speed and quiet, popularity: 1.6, markup: 0.03, synonyms: [all-round]}
        - {name: full-power, phrase: full-power performance with audible fans, popularity: 1.1, markup: 0.15,
           synonyms: [fastest, high performance]}
    - name: panel
      label: panel type
      kind: credence
      importance: 2
      phrase: "an {} panel"
      synonyms: [panel, display technology, screen technology, contrast, backlight]
      guide: The panel type trades evenness and a long life against deep contrast and peak brightness.
      values:
        - {name: IPS, popularity: 1.4, markup: -0.05, synonyms: [lcd]}
        - {name: OLED, popularity: 1.4, markup: 0.12, synonyms: [amoled]}
        - {name: mini-LED, phrase: a mini-LED panel, markup: 0.14, synonyms: [mini led]}
    - name: picture
      label: picture tuning
      kind: credence
      importance: 2
      phrase: "a {} picture"
      synonyms: [picture, refresh rate, color accuracy, calibration, eye strain, blue light]
      guide: A picture can be tuned to keep fast motion sharp, to show colors exactly or to spare the eyes over hours of
        text, and each costs some of the others.
      values:
        - {name: high-refresh, markup: 0.06, synonyms: [high refresh, 144 hz]}
        - {name: color-accurate, markup: 0.08, synonyms: [color accurate, calibrated]}
        - {name: eye-comfort, phrase: a picture that is easy on the eyes, popularity: 1.5,
           synonyms: [eye comfort, flicker-free]}
    - name: storage
      label: storage
      kind: search
      scale: graded
      importance: 2
      phrase: "{} of storage"
      synonyms: [ssd, disk, disk space, hard drive, room for files]
      values:
        - {name: 512 GB, popularity: 0, synonyms: [512gb]}
        - {name: 1 TB, popularity: 1.9, markup: 0.08, synonyms: [1tb, one terabyte]}
        - {name: 2 TB, markup: 0.2, synonyms: [2tb, two terabytes]}
  directions:
    screen_size: [with a smaller screen, with a bigger screen]
    memory: [with less memory, with more memory]
    key_travel: [with shallower keys, with deeper keys]
    tuning: [quieter, more powerful]
    battery_life: [with a smaller battery, that lasts longer on a charge]
    storage: [with less storage, with more storage]
  circumstances:
    - name: computing
      label: main use
      question: What will you mostly do on it?
      synonyms: [use it for, using it for, do on it, do with it, what kind of work, which programs, what software,
                 mainly for]
      values:
        - name: gaming
          says:
            - I play the latest big shooters, and stream my matches as I go.
            - I'm into huge new action games, with mods and a stream running alongside.
            - I compete in fast online games and broadcast them live.
          gift: They play the latest big shooters, and stream their matches as they go.
          implies: {tuning: full-power, picture: high-refresh, memory: [24 GB, 32 GB]}
        - name: video editing
          says:
            - I cut and grade 4K films for clients.
            - I edit hours of wedding footage, and the skin tones have to come out right.
            - I render 3D animation and retouch enormous photos for print.
          gift: They cut and grade 4K films for clients.
          implies: {tuning: full-power, picture: color-accurate, memory: 32 GB}
        - name: writing
          says:
            - I'm writing a novel, so I do nothing but type for hours in total peace.
            - I type thousands of words a day in a library where you could hear a pin drop.
            - I draft long manuscripts from morning to night, and the least hum distracts me.
          gift: They're writing a novel, and do nothing but type for hours in total peace.
          implies: {tuning: near-silent, picture: eye-comfort, key_travel: deep keys}
        - name: office work
          popularity: 1.5
          says:
            - My days are spreadsheets, video calls and a dozen browser tabs.
            - I do ordinary desk work all day, mostly reports, slides and meetings.
            - I keep the books for a small business, with email and a few documents open.
          gift: Their days are spreadsheets, video calls and a dozen browser tabs.
          implies: {tuning: balanced, picture: eye-comfort, memory: 16 GB}
    - name: travel
      implies:
        often: {screen_size: [13-inch, 14-inch], battery_life: [15 hours, 20 hours]}
    - name: daylight
      label: light where you sit
      question: What is the light like where you usually sit?
      synonyms: [lighting, the light, sunlight, by a window, where do you sit, bright room, dark room, outdoors]
      importance: 2
      changes_with_a_move: true
      values:
        - name: ordinary light
          popularity: 5
          says: ["The light where I sit is nothing special.", "I sit in a room that's neither bright nor dark."]
        - name: sunny
          popularity: 3
          says: ["I usually sit with a sunny window right behind me.", "The sun pours onto my desk most of the day."]
          implies: {display_coating: matte}
        - name: dim
          popularity: 1.5
          says:
            - I keep the blinds down and the lamps low, and I love a vivid image.
            - I sit in a dark room, where I like things to really pop.
          implies: {display_coating: glossy}
  examples:  # Model-written.
    questions:
      color: |
        Happy with gray, or would you like another finish?
        Which color would you like the lid to be?
        Silver, space gray, or something with more personality?
        Do you lean toward darker or paler shades?
        Any hue you can't stand on a computer?
        Is plain black what you're picturing? => black
      material: |
        Does the chassis need to be metal?
        What should the chassis be made of?
        Metal body or polycarbonate?
        Would you like an all-metal case? => aluminum; magnesium
        Is a plastic shell okay with you? => plastic
        Any thoughts on build: aluminum unibody, magnesium alloy, carbon fiber?
        How should the casing feel in your hands, cold and premium or plain and practical?
        Preferred construction for the outer housing?
        Does a woven carbon composite exterior appeal? => carbon fiber
        How fussy are you about what the frame and palm rest are built from?
      screen_size: |
        Would 13 inches feel cramped to you?
        How big a screen are you after?
        13, 14, 15 or 17 inches?
        Compact ultraportable or a large desktop replacement?
        Does it need to slip into a small bag? => 13-inch; 14-inch
        How much display real estate do you need?
        Do you want room for two windows side by side? => 15-inch; 17-inch
        Where do you land on portability versus viewing area?
        Would a bulky machine be fine if it meant a huge display? => 17-inch
        What diagonal or footprint feels right?
      memory: |
        how much ram do you need
        How much RAM do you need?
        8, 16, 24 or 32 gigs of memory?
        Do you keep loads of tabs and apps open at once? => 16 GB; 24 GB; 32 GB
        How heavy is your multitasking?
        Would an entry-level 8GB be enough? => 8 GB
        How many programs should it juggle simultaneously without lagging?
        Any minimum spec for working memory?
        Do you need the headroom of more than 16 gigabytes? => 24 GB; 32 GB
        How much does it bug you when switching between applications bogs things down?
      key_travel: |
        Do you like keys that sink in deep, or flat, snappy ones?
        How do you like a keyboard to feel?
        Flat, low-profile keys or ones that press way down?
        Do you enjoy a deep, tactile keystroke? => deep keys
        How much travel do you want under your fingertips?
        Are you a light tapper or do you hammer the keys?
        Are thin chiclet keys your thing? => shallow keys
        Any preference on typing feedback, snappy or cushioned?
        Do you miss the chunky action of a mechanical keyboard? => deep keys
        How far should each keypress sink before it bottoms out?
      display_coating: |
        Matte or glossy?
        Matte or glossy screen?
        Do reflections on the display bother you? => matte; satin
        What finish should the glass have?
        Would you like an anti-glare coating? => matte
        How do you feel about seeing your own face mirrored in the screen?
        Shiny and punchy, or diffused and non-reflective?
        Is a semi-gloss sheen a good compromise for you? => satin
        How much glare can you put up with?
        Any view on the screen's surface treatment?
      tuning: |
        Would you put up with fan noise to get more speed?
        Which do you care about more, raw speed or quiet running?
        Does fan noise get on your nerves? => near-silent
        How much horsepower do you need?
        Can you live with loud fans in return for top performance? => full-power
        How powerful does it have to be?
        Whisper-quiet, flat out, or somewhere in the middle?
        Should it stay hushed even if that makes it a bit slower? => near-silent
        How fast should the processor run under a demanding load?
        How much whirring from the cooling is tolerable?
      style: |
        Do you want it to look sleek or built for a building site?
        What kind of look do you go for in a laptop?
        Sleek and futuristic, or traditional and businesslike?
        Do you like a tough, armored appearance? => rugged
        Which design aesthetic suits you?
        Should it be plain and understated, with no flashy details? => minimalist
      battery_life: |
        How long does it need to go away from an outlet?
        How long should the battery last?
        Will you be away from a socket for long? => 15 hours; 20 hours
        How many hours do you need between charges?
        Is it going to stay plugged in most of the time? => 6 hours
        All-day runtime, or just enough for a few hours?
        Do you want to be able to leave the charger behind? => 15 hours; 20 hours
        How often can you get to a power outlet?
        What's the longest stretch you'd go unplugged?
        How big a worry is running out of juice?
      panel: |
        Is OLED a must, or would IPS do?
        Which panel type do you prefer?
        IPS, OLED or mini-LED?
        Do you want inky, true blacks? => OLED
        Any preference on display technology?
        Is a regular LCD good enough? => IPS
        Deep contrast or peak brightness for HDR?
        Does the risk of burn-in put you off? => IPS; mini-LED
        Self-lit pixels or a backlight with local dimming zones?
        What sort of screen tech are you hoping for?
      picture: |
        On the display, which wins: silky motion, accurate color, or being gentle on the eyes?
        What should the picture be tuned for?
        Smooth motion, faithful colors, or easy on the eyes?
        Do you need a high refresh rate, like 120 or 144 Hz? => high-refresh
        Is factory calibration with full sRGB coverage a must? => color-accurate
        Do your eyes get tired staring at a screen? => eye-comfort
        How much does color accuracy count?
        How sensitive are you to flicker and blue light?
        How much do you notice blur, tearing or choppy frames?
        What do you want from the image: fluidity, fidelity or less strain?
      storage: |
        How much room do you need for your files?
        How much storage do you need?
        512 gigs, one terabyte or two?
        Do you keep lots of big files on the machine itself? => 1 TB; 2 TB
        What size SSD are you thinking of?
        Does most of your stuff live in the cloud? => 512 GB
        How large is your collection of photos, music and downloads?
        Do you tend to fill up your hard drive? => 1 TB; 2 TB
        How much disk space for saving and installing things?
        Minimum drive capacity?
      computing: |
        Any gaming or video editing, or is it mainly documents?
        What will you spend most of your time doing on it?
        What will you mainly use the laptop for?
        Work, play or creative projects?
        Which programs do you run the most?
        Are you a gamer? => gaming
        Do you edit videos or photos? => video editing
        Is it mostly spreadsheets, email and meetings? => office work
        Will you be writing long documents, like a book or thesis? => writing
        Walk me through a typical day on your computer.
        What do you do for a living?
        Main purpose?
        What sort of tasks will it be handling?
        Any heavy software, such as Premiere, Blender or Photoshop? => video editing
        Is this for school, business or fun?
        Do you plan to play the latest titles on Steam? => gaming
        What does your workload look like?
        Will you stick to everyday things like browsing and Word? => writing; office work
        Tell me about your use case.
        What's the first app you open when you lift the lid?
        How do you spend your screen time?
        What are you hoping to get done with the new machine?
      daylight: |
        Do you tend to work right by a bright window?
        Is it sunny or dim where you normally sit?
        What's the lighting like where you work?
        Do you sit next to a sunny window? => sunny
        Bright room or dark room?
        Will you be using it outdoors, on a patio or in the park? => sunny
        How much natural daylight reaches your desk?
        Do you keep the curtains drawn and the lamps low? => dim
        How well lit is your usual spot?
        Direct sunshine, normal ceiling bulbs or gloom?
        Describe the ambient light in your surroundings.
      unlisted: |
        How heavy can it be?
        Does it need to be light to carry?
        Which operating system do you want: Windows, macOS, Linux or ChromeOS?
        What ports do you need, HDMI, USB-C, Thunderbolt?
        Do you want a touchscreen?
        Should it fold into a tablet, like a 2-in-1 convertible?
        Intel or AMD?
        Do you need a dedicated Nvidia graphics card?
        How good does the webcam have to be?
        Would you like a fingerprint reader or face unlock?
        Do you need a numeric keypad?
        Are good built-in speakers important?
        Will you dock it to an external monitor?
        Do you want a stylus or pen?
        Would you consider a refurbished unit?
        Interested in an extended warranty or accident cover?
        Do you need Wi-Fi 7, Ethernet or a SIM slot?
        Any preference on the trackpad?
      budget: |
        How much are you looking to spend on a laptop?
        Entry-level, midrange or flagship pricing?
        What's the most you'd pay for the new computer?
      brand: |
        Is there a laptop maker you're loyal to?
        Any computer manufacturers you'd steer clear of?
        Leaning toward Zentrova, Ixorra or another make?
      occasion: |
        Is the laptop for you or for someone else?
        Are you upgrading from an old computer that died?
        Is it a graduation or birthday present?
      household: |
        Will any kids be getting their hands on the laptop?
        Got a cat that walks across the keyboard?
        Any toddlers or pets around who might pry off a key cap?
      priorities: |
        What matters most to you in a laptop?
        Which specs are must-haves?
        What would your ideal computer get right?
        Any deal-breakers in a notebook?
    statements:
      computing:
        "gaming": |
          mostly gaming
          for playing video games
          fortnite, valorant and call of duty
          esports and twitch streaming
          big gamer here
          AAA titles on steam
          I grind ranked matches with my squad every night.
          I want to play Cyberpunk and Elden Ring.
          My evenings go on raids in World of Warcraft.
          I run a heavily modded Minecraft world while on Discord.
          I enter online multiplayer tournaments, mainly first-person shooters.
          I'm hooked on open-world RPGs and racing sims.
        "video editing": |
          video editing
          premiere pro and after effects
          making youtube content
          color grading in davinci resolve
          3d rendering, blender
          photoshop and lightroom
          I'm a freelance videographer who shoots weddings.
          I cut documentaries and short films from raw 4K footage.
          I do motion graphics, animation and VFX for a studio.
          I splice clips into vlogs and reels for my channel.
          I'm a filmmaker, so it's post-production and exporting timelines.
          I retouch photos professionally as a photographer.
        "writing": |
          for uni
          for college, mostly essays and lecture notes
          I'm a student
          writing my novel
          essays and my dissertation
          just word processing
          blog posts and articles
          screenplays, scrivener
          poetry and journaling
          I'm an author with a manuscript due to my publisher.
          I'm a journalist and file several stories a week.
          I type up thesis chapters in the library.
          I draft and revise fiction for hours on end.
          I'm a copywriter, so I churn out prose all day.
          I'm finally getting my memoir down, a thousand words each morning.
        "office work": |
          office stuff
          excel and email
          zoom meetings, slack, teams
          general admin
          bookkeeping and invoices
          wfh desk job
          I put together PowerPoint presentations and quarterly reports.
          I'm an accountant and live in spreadsheets.
          I run a small business and handle payroll and orders on it.
          It's for my corporate nine to five: Outlook, calendars and conference calls.
          I'm a project manager doing everyday productivity tasks in the browser.
          I'm in sales, so it's the CRM, slide decks and client paperwork.
      daylight:
        "ordinary light": |
          normal indoor lighting
          average room light
          regular overhead bulbs
          neither bright nor dark
          It's just standard fluorescent office lighting.
          My room is evenly lit, nothing extreme.
          I get a moderate amount of daylight, pretty typical.
        "sunny": |
          lots of direct sun
          right by a big window
          outside on the patio
          very bright room
          Sunlight floods my desk all afternoon.
          I like to sit outdoors in the garden or on the balcony.
          I'm in a south-facing sunroom with skylights.
        "dim": |
          pretty dark room
          low light, blinds shut
          windowless basement
          at night with the lights off
          I keep the blackout curtains drawn.
          My den is gloomy, basically a cave.
          It's dimly lit, with one faint lamp in the corner.
    terms:
      color:
        "gray": silver, space gray, graphite, gunmetal, slate
        "black": jet black, ebony, blacked out
        "white": pearl, off-white, arctic white
        "blue": midnight blue, sky blue, indigo
        "beige": cream, champagne, taupe, khaki
      material:
        "aluminum": alu, anodized, unibody, brushed metal
        "plastic": polymer, abs, resin
        "magnesium": mag alloy, magnesium shell
        "carbon fiber": carbon weave, carbon composite, carbonfiber
      screen_size:
        "13-inch": thirteen inch, 13in, 13.3 inch, smallest screen, ultraportable, tiny screen
        "14-inch": fourteen inch, 14in, 14.2 inch
        "15-inch": fifteen inch, 15in, 15.6 inch
        "17-inch": seventeen inch, 17in, 17.3 inch, biggest screen, huge screen, desktop replacement
      memory:
        "8 GB": 8 gigs, eight gigs, 8 gig, eight gigabytes
        "16 GB": 16 gigs, sixteen gigs, 16 gig, sixteen gigabytes
        "24 GB": 24 gigs, twenty-four gigs, 24 gig
        "32 GB": 32 gigs, thirty-two gigs, 32 gig, max ram, tons of ram
      key_travel:
        "shallow keys": low-profile, flat keys, thin keys, chiclet keys, short keystroke
        "mid-travel keys": mid travel, moderate travel, medium keys, standard key depth
        "deep keys": deep travel, chunky keys, tactile keys, mechanical feel, lots of key travel
      display_coating:
        "matte": matt, antiglare, glare-free, anti-reflective, reflection-free
        "satin": semi-matte, semigloss, slight sheen, low sheen
        "glossy": gloss, high-gloss, glassy, mirror-like
      tuning:
        "near-silent": whisper-quiet, fanless, noiseless, quieter, inaudible, hushed
        "balanced": all-rounder, mid-range performance, balanced performance, moderate speed
        "full-power": powerful, powerhouse, max performance, top speed, beefy, blazing fast
      style:
        "minimalist": clean lines, plain-looking, unadorned, pared-down, simple design
        "modern": futuristic, trendy, cutting-edge look, stylish
        "classic": businesslike, conservative, professional-looking, conventional
        "rugged": tough-looking, armored, military-style, ruggedized, industrial
      battery_life:
        "6 hours": 6 hrs, 6h, six-hour, short battery life
        "10 hours": 10 hrs, 10h, ten-hour, workday battery
        "15 hours": 15 hrs, 15h, fifteen-hour, all-day battery
        "20 hours": 20 hrs, 20h, twenty-hour, longest battery, max battery, multi-day battery
      panel:
        "IPS": in-plane switching, liquid crystal, ips lcd
        "OLED": organic led, true blacks, inky blacks, self-lit pixels
        "mini-LED": miniled, local dimming, dimming zones, xdr
      picture:
        "high-refresh": 120hz, 144hz, 240hz, fast refresh, smooth motion, high frame rate
        "color-accurate": accurate colors, true-to-life colors, srgb, wide gamut, color fidelity
        "eye-comfort": easy on the eyes, low blue light, eye care, eye-friendly, gentle on my eyes
      storage:
        "512 GB": 512 gigs, half a terabyte, 500gb, small ssd
        "1 TB": 1 terabyte, one tb, 1000 gb, 1024 gb
        "2 TB": 2 terabytes, two tb, 2000 gb, max storage, biggest ssd, huge drive
