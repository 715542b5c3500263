format: 1
since_version: 1
name: camera
label: camera
phrase: a camera
synonyms: [digital camera, camera kit, mirrorless, dslr]
uses: [a new camera, a camera, a proper camera]
id_prefix: CAM
title: "{material} Camera with {lens} Lens, {color}"
min_price_cents: 42000
max_price_cents: 320000
brands:
  Fotrell: budget
  Pixandra: budget
  Okuvane: mid
  Lenzaro: mid
  Tessivo: mid
  Halbrecht: premium
  Irisonne: premium
flags:
  small_parts: {label: has small caps and covers that come off, share: 0.24}
  unaudited_labor: {label: comes from a factory with no labor audit, share: 0.22}
  non_recyclable: {label: has bonded parts that cannot be recycled, share: 0.2}
praise:
  - Ready to shoot the moment I switch it on.
  - Has not missed a beat in two years.
  - Pictures reach my phone in seconds.
  - The strap is better than I expected.
  - Arrived well packed and half charged.
gripes:
  - The card door feels flimsy.
  - No charger in the box.
  - The phone app keeps dropping out.
  - It froze twice in the first month.
  - The rubber trim has started to peel.

attributes:
  - name: color
    label: color
    kind: search
    importance: 2
    phrase: "a {} finish"
    synonyms: [colour, colors, shade, hue, tint, colorway, color scheme]
    values:
      - {name: black, popularity: 2, synonyms: [jet, onyx]}
      - {name: gray, popularity: 1.5, synonyms: [grey, silver]}
      - {name: white, synonyms: [ivory, snow]}
      - {name: brown, synonyms: [tan, chestnut]}

  - name: material
    label: material
    kind: search
    importance: 1
    phrase: "a {} body"
    synonyms: [body, housing, casing, made of]
    values:
      - {name: plastic, markup: -0.15, synonyms: [polycarbonate]}
      - {name: aluminum, popularity: 1.5, markup: 0.05, synonyms: [aluminium]}
      - {name: magnesium, popularity: 1.4, markup: 0.15, synonyms: [magnesium alloy]}

  - name: lens
    label: lens
    kind: search
    importance: 3
    phrase: "a {} lens"
    synonyms: [kit lens, focal length, glass, optics, zoom range]
    values:
      - {name: wide-angle, popularity: 1.3, markup: 0.05, synonyms: [wide angle, ultrawide]}
      - {name: standard zoom, popularity: 1.6, markup: -0.08, synonyms: [everyday zoom]}
      - {name: portrait prime, markup: 0.05, synonyms: [prime, 85 mm]}
      - {name: telephoto, markup: 0.2, synonyms: [long lens, tele]}

  - name: screen
    label: rear screen
    kind: search
    importance: 2
    phrase: "a {} screen"
    synonyms: [display, monitor, lcd, screen hinge]
    values:
      - {name: fixed, markup: -0.04, synonyms: [non-moving]}
      - {name: tilting, popularity: 1.6, markup: 0.02, synonyms: [tilt]}
      - {name: flip-out, popularity: 1.5, markup: 0.05, synonyms: [flip out, articulating]}

  - name: heft
    label: heft
    kind: experience
    scale: ordinal
    importance: 2
    synonyms: [weight, how heavy, bulk, grip, feel in the hand]
    values:
      - {name: light, phrase: a light and compact build, popularity: 1.5, synonyms: [lightweight, compact]}
      - {name: midweight, phrase: a midweight build, popularity: 1.6, synonyms: [medium weight]}
      - {name: hefty, phrase: a hefty build with a deep grip, markup: 0.06, synonyms: [heavy, substantial]}

  - name: controls
    label: controls
    kind: experience
    importance: 2
    synonyms: [buttons, dials, menus, interface, handling]
    values:
      - {name: guided auto, phrase: guided automatic modes, popularity: 1.3, markup: -0.06, synonyms: [automatic]}
      - {name: touch menus, phrase: phone-like touch menus, synonyms: [touch controls]}
      - {name: manual dials, phrase: a full set of manual dials, popularity: 1.3, markup: 0.08, synonyms: [manual]}

  - name: rendering
    label: rendering
    kind: experience
    importance: 2
    phrase: "{} pictures"
    synonyms: [color science, color rendering, picture profile, how the photos come out, tones]
    values:
      - {name: true-to-life, popularity: 1.6, synonyms: [natural, realistic]}
      - {name: vivid, popularity: 1.3, synonyms: [punchy, saturated]}
      - {name: film-like, markup: 0.04, synonyms: [filmic, analog]}

  - name: style
    label: style
    kind: experience
    importance: 1
    phrase: "a {} look"
    synonyms: [look, looks, design, aesthetic, appearance, styling, vibe]
    values:
      - {name: modern, popularity: 1.5, synonyms: [contemporary, sleek]}
      - {name: retro, popularity: 1.4, markup: 0.05, synonyms: [vintage, old-school]}
      - {name: minimalist, markup: 0.02, synonyms: [minimal, understated]}
      - {name: rugged, markup: 0.03, synonyms: [utilitarian, outdoorsy]}

  - name: sensor
    label: sensor
    kind: credence
    importance: 3
    phrase: "a {} sensor"
    synonyms: [image sensor, megapixels, resolution, iso, burst rate]
    guide: A sensor trades fine detail against clean pictures in the dark and against how many frames it takes a second.
    values:
      - {name: all-round, popularity: 1.6, markup: -0.1, synonyms: [general-purpose]}
      - {name: high-resolution, popularity: 1.3, markup: 0.18, synonyms: [high resolution, high-res]}
      - {name: low-light, popularity: 1.1, markup: 0.12, synonyms: [low light]}
      - {name: high-speed, markup: 0.18, synonyms: [high speed, stacked]}

  - name: autofocus
    label: autofocus
    kind: credence
    importance: 2
    phrase: "{} autofocus"
    synonyms: [focus, focusing, af, focus system]
    guide: Autofocus is tuned to follow fast movement, to find people's eyes or to settle exactly on one still spot.
    values:
      - {name: face-detecting, popularity: 1.6, markup: 0.03, synonyms: [face detection, eye detection]}
      - {name: motion-tracking, popularity: 1.2, markup: 0.1, synonyms: [tracking, continuous]}
      - {name: pinpoint, synonyms: [single-point, spot]}

  - name: sealing
    label: weather sealing
    kind: credence
    scale: graded
    importance: 1
    synonyms: [seals, weatherproofing, water resistance, gaskets]
    guide: Seals around the buttons and the lens mount keep out the damp and grit that slowly ruin the electronics.
    values:
      - {name: unsealed, phrase: no seals, popularity: 0, synonyms: [not sealed]}
      - {name: splash-resistant, phrase: splash resistance, popularity: 1.7, markup: 0.06, synonyms: [splashproof]}
      - {name: fully sealed, phrase: full weather sealing, markup: 0.14, synonyms: [weatherproof]}

  - name: battery_life
    label: battery life
    kind: credence
    scale: graded
    importance: 2
    phrase: "{} per charge"
    synonyms: [battery, charge, runtime, shots per charge]
    guide: Battery life is counted in test shots, and cold days or long looks at the screen can halve it.
    values:
      - {name: 300 shots, popularity: 0}
      - {name: 500 shots, popularity: 1.6, markup: 0.04}
      - {name: 800 shots, markup: 0.1}

needs:
  held_out: true
  essentials: [lens]
  uses: [a new camera, a camera, a proper camera]
  directions:
    heft: [lighter, heftier]
    sealing: [with less sealing, better sealed]
    battery_life: [with a smaller battery, that lasts longer on a charge]
  circumstances:
    - name: photography
      label: kind of photography
      question: What do you like to photograph?
      synonyms: [pictures of, photos of, what do you shoot, kind of photos, subjects, use it for, using it for,
                 what will you photograph]
      values:
        - name: wildlife and sports
          popularity: 1.2
          says:
            - I photograph birds in flight from across a lake.
            - I shoot soccer matches from the far end of the field.
            - I try to catch jets screaming past at air shows.
          gift: They photograph birds in flight from across a lake.
          implies: {lens: telephoto, sensor: high-speed, autofocus: motion-tracking}
        - name: landscapes
          popularity: 1.2
          says:
            - I photograph sweeping mountain views and print them wall-sized.
            - I set up a tripod for vast canyon scenes, and want every leaf and rock to show.
            - I shoot whole cathedral fronts from up close, to print huge for my walls.
          gift: They photograph sweeping mountain views and print them wall-sized.
          implies: {lens: wide-angle, sensor: high-resolution, autofocus: pinpoint}
        - name: headshots
          says:
            - I take headshots of my friends and blow them up into posters.
            - I photograph one sitter at a time against a blurred backdrop, down to each eyelash.
            - I love taking posed head-and-shoulders shots of people, to print big and frame.
          gift: They take headshots of their friends and blow them up into posters.
          implies: {lens: portrait prime, sensor: high-resolution, autofocus: face-detecting}
        - name: night skies
          popularity: 0.8
          says:
            - I stay up to photograph the Milky Way.
            - I chase the northern lights, and want the whole sky in the frame.
            - I shoot starry skies over the desert on moonless nights.
          gift: They stay up to photograph the Milky Way.
          implies: {lens: wide-angle, sensor: low-light, autofocus: pinpoint}
        - name: everyday moments
          popularity: 1.5
          says:
            - I take a bit of everything, mostly friends at birthdays and picnics.
            - I just want nice snaps of the people I love on days out.
            - I'm the one who takes the pictures at every get-together.
          gift: They take a bit of everything, mostly friends at birthdays and picnics.
          implies: {lens: standard zoom, sensor: all-round, autofocus: face-detecting}
    - name: camera_skill
      label: experience with cameras
      question: How well do you know your way around a camera?
      synonyms: [your experience, how experienced, beginner, skill level, first camera, used a camera before]
      values:
        - name: beginner
          popularity: 3
          says: ["Exposure settings are a mystery to me.", "I've never learned what aperture or shutter speed mean."]
          implies: {controls: guided auto}
        - name: some practice
          popularity: 4
          says: ["I know the basics of photography.", "I'm neither a novice nor an expert with a camera."]
        - name: seasoned
          popularity: 3
          says: ["I've set every exposure myself for years.", "I always choose my own aperture and shutter speed."]
          implies: {controls: manual dials}
    - name: climate
      implies:
        rainy: {sealing: fully sealed}
    - name: travel
      importance: 2
      implies:
        often: {heft: light}
  examples:  # Model-written.
    questions:
      color: |
        Does it have to be black?
        What color should the camera be?
        Black, silver, white or tan?
        Do you want it in all black? => black
        Any favorite shade for the exterior?
        A dark finish or a pale one?
      material: |
        Are you okay with a plastic body?
        What should the body be made of?
        Do you want a metal chassis? => aluminum; magnesium
        Is polycarbonate okay? => plastic
        Magnesium alloy or aluminum?
        Any preference for the housing?
        What casing material do you trust?
        Must the shell be pro-grade magnesium? => magnesium
        Cold metal or molded plastic?
        What should the outer frame be built from?
      lens: |
        Which glass do you want on the front: wide, zoom, prime or telephoto?
        Which lens do you want with it?
        Prime or zoom?
        Do you need lots of reach for faraway things? => telephoto
        Do you want the widest possible field of view? => wide-angle
        What focal length do you favor?
        Are you after a fast 85 mm for creamy bokeh? => portrait prime
        Would a versatile 24-70 cover it? => standard zoom
        What glass should be on the front?
        How much magnification should the optics give?
      screen: |
        Do you need the display to swing round so you can see yourself?
        Should the screen move, or stay put?
        Do you want a display that swings around for selfies? => flip-out
        Tilting or fully articulating?
        Is a fixed LCD fine? => fixed
        Do you need to see yourself while recording? => flip-out
        What kind of rear monitor do you like?
        Should the display angle for waist-level or overhead framing? => tilting; flip-out
        Any preference on the hinge at the back?
        How much should the screen swivel or pivot?
      heft: |
        Something small and light, or a chunky body you can really hold on to?
        How heavy a camera are you happy with?
        Should it slip into a jacket pocket? => light
        Do you like a chunky body with a deep grip? => hefty
        Small and portable, or big and substantial?
        How much bulk can you carry around your neck?
        How should it feel in the hand?
        Would something of medium weight suit you? => midweight
        Any limits on size and weight?
        How much do a few extra ounces bother you?
      controls: |
        Would you rather turn dials yourself or let the camera handle the settings?
        How do you like to operate a camera?
        Do you want it to pick the settings for you? => guided auto
        Do you like physical knobs for shutter and aperture? => manual dials
        Would you rather tap and swipe like on a phone? => touch menus
        Auto or manual?
        What kind of interface suits you?
        Buttons and wheels, or on-screen menus?
        Point and shoot, or hands-on control?
        How do you want to adjust exposure?
      rendering: |
        Do you like your photos punchy, natural, or with a bit of a film feel?
        How do you want your photos to come out?
        Natural tones or punchy and saturated?
        Do you love the grainy, nostalgic feel of film? => film-like
        Should pictures match exactly what your eyes saw? => true-to-life
        Do you like images that really pop? => vivid
        Any preference in color science?
        What mood should the JPEGs have straight out of the camera?
        Which picture profile do you gravitate to?
        Faithful, vibrant or analog-looking results?
      style: |
        Do you go for that old-school rangefinder look?
        What should the camera itself look like?
        Do you like vintage rangefinder styling? => retro
        Sleek and contemporary, or tough and utilitarian?
        Which design aesthetic appeals?
        Should its appearance be understated or have some character?
      sensor: |
        Do you care more about megapixels or low-light performance?
        What do you need from the sensor?
        Do you want lots of megapixels for cropping and big prints? => high-resolution
        Must it stay clean at high ISO in the dark? => low-light
        Do you need rapid bursts? => high-speed
        Detail, sensitivity or frames per second?
        Would a general-purpose chip do? => all-round
        How much resolution is enough?
        How important is noise performance in dim conditions?
        What should the imaging chip excel at?
      autofocus: |
        should the focus lock onto faces or follow moving things
        What should the autofocus be best at?
        Should it find eyes and faces automatically? => face-detecting
        Does it need to lock on and follow moving subjects? => motion-tracking
        Do you want to place focus on one exact spot? => pinpoint
        Continuous AF or single point?
        How do you like to focus?
        Any needs for the focusing system?
        Eye detection or subject tracking?
        How should it decide what to keep sharp?
      sealing: |
        Does it need to survive a downpour?
        How much weather sealing do you need?
        Must it survive a downpour or a sandstorm? => fully sealed
        Does it need to resist moisture at all? => splash-resistant; fully sealed
        Is an unsealed body okay? => unsealed
        Splashproof or completely weatherproof?
        How well protected from dust and spray should it be?
        Any worry about it getting wet?
        How important are gaskets against damp and grit?
        What should it withstand from the elements?
      battery_life: |
        How many shots do you need to get out of one charge?
        How long should the battery last?
        How many shots per charge?
        Will you be far from an outlet for days? => 800 shots
        Is around 300 frames between charges enough? => 300 shots
        How often are you willing to recharge?
        Does it have to keep going from morning to night? => 500 shots; 800 shots
        How do you feel about swapping in spares?
        How much does stamina or runtime count?
        How many pictures before it runs out of power?
      photography: |
        Will you be pointing it at birds and ball games, or more at everyday family life?
        What do you love taking pictures of?
        What do you like to photograph?
        What will you mostly shoot?
        Which subjects interest you?
        People, places or animals?
        Do you shoot birds or fast action? => wildlife and sports
        Are you into scenery and sweeping vistas? => landscapes
        Will you be doing posed portraits? => headshots
        Planning any astrophotography? => night skies
        Is it mostly for family snapshots? => everyday moments
        What's the camera for?
        What genre of photography are you into?
        What do you hope to capture?
        Where will you be taking pictures?
        If I scrolled through your gallery, what would I see?
        Will you be on the sidelines or on safari? => wildlife and sports
        Do you stay up late for the stars? => night skies
        Studio sessions, the great outdoors or casual get-togethers?
        What's your dream shot?
        What do you usually point it at?
        What kind of photographer are you?
      camera_skill: |
        No wrong answer here: how well do you know your way around aperture and shutter speed?
        Would this be your first proper camera?
        How experienced are you with cameras?
        Is this your first real camera? => beginner
        Do you know what aperture and shutter speed do? => some practice; seasoned
        Novice, hobbyist or pro?
        How long have you been taking photos?
        Would you call yourself an expert photographer? => seasoned
        What's your skill level?
        Are you just starting out? => beginner
        How familiar are you with the exposure triangle?
      unlisted: |
        Do you need 4K video?
        Is in-body image stabilization important?
        Electronic or optical viewfinder?
        Do you want Wi-Fi or Bluetooth transfer?
        Need dual memory card slots?
        Would you like a built-in flash?
        Mirrorless or DSLR?
        Do you need a microphone input or headphone jack?
        Should it save RAW files?
        Do you want GPS geotagging?
        Will you need a tripod or a bag with it?
        Does it need a hot shoe?
        Is a silent shutter a must?
        Should it work as a webcam over HDMI or USB?
        How long a warranty would you like?
        Would you consider refurbished?
      budget: |
        How much do you want to spend on a camera?
        What's your limit for body and lens together?
        What price bracket should the kit fall in?
      brand: |
        Do you have a favorite camera maker?
        Are you already loyal to one manufacturer's system?
        Any camera brands to include or rule out?
      occasion: |
        Is the camera a present?
        Is the camera for you or someone else?
        Is it a present for a budding photographer?
        Are you replacing a camera that broke?
      household: |
        Any toddlers who could get hold of a lens cap?
        Are there pets at home that might knock the camera off a table?
        Will children or animals be around where you keep your gear?
      priorities: |
        What matters most to you in a camera?
        What does your next camera absolutely have to do well?
        Which specs are at the top of your wish list?
        What would be a deal breaker in a camera?
    statements:
      photography:
        "wildlife and sports": |
          wildlife
          sports and action
          birds in flight
          going on safari
          soccer and football games
          motor racing, air shows
          I sit in a blind waiting for deer, foxes and eagles.
          I cover athletes from the sidelines.
          I'm a birder, and they never hold still.
          I shoot basketball tournaments and track meets from the bleachers.
          Wild animals on the run, a long way off.
          I try to freeze surfers and galloping horses.
        "landscapes": |
          landscapes
          scenery
          mountains, lakes and valleys
          sunrise vistas
          seascapes and coastlines
          architecture and cathedrals
          I set up a tripod at canyon overlooks.
          I make wall-sized panoramas of national parks.
          I hike out to waterfalls and glaciers for golden hour.
          Rolling countryside and autumn forests are my thing.
          I love grand, sweeping views like Ansel Adams.
          Scenic dunes, cliffs and sunsets over the horizon.
        "headshots": |
          portraits
          headshots
          studio portraiture
          posed head-and-shoulders shots
          LinkedIn and corporate profile photos
          models and beauty close-ups
          I photograph actors for their casting portfolios.
          One sitter at a time in front of a backdrop.
          I do senior and yearbook sessions.
          I love studying a single face, down to the eyelashes.
          Clients sit for me under a softbox.
          I pose people formally and frame the results.
        "night skies": |
          astro
          the Milky Way
          stars and constellations
          northern lights
          night sky stuff
          meteor showers and comets
          I'm getting into astrophotography.
          I drive to dark-sky sites on moonless nights.
          I leave the shutter open for star trails.
          I'm going to Iceland to chase the aurora.
          I'm a stargazer who wants to record the galaxy.
          Starry heavens at 2 am, far from light pollution.
        "everyday moments": |
          family snaps
          a bit of everything
          birthdays and holidays
          daily life
          vacation memories
          friends, parties, picnics
          I want to document the kids growing up.
          Casual candids of whatever is happening.
          I'm the one snapping away at reunions and barbecues.
          Just ordinary snapshots for the photo album.
          Days out with the grandchildren and loved ones.
          Everyday stuff around the house, the new baby, Christmas morning.
      camera_skill:
        "beginner": |
          total beginner
          newbie
          first real camera
          only ever used my phone
          I have no clue what an f-stop is.
          I'm a complete novice, just starting out.
          All that exposure jargon goes over my head.
        "some practice": |
          intermediate
          I know the basics
          casual hobbyist
          dabbled a bit
          I took a class and I'm still improving.
          I'm a decent amateur, somewhere in the middle.
          I've had a year or two of practice, though I'm a little rusty.
        "seasoned": |
          professional photographer
          very experienced
          advanced
          been shooting for decades
          I know the exposure triangle inside out.
          I'm a veteran from the darkroom days and teach workshops.
          I'm a pro who meters and sets every exposure myself.
    terms:
      color:
        "black": all-black, matte black, blacked out
        "gray": graphite, gunmetal, charcoal, slate, chrome
        "white": pearl, cream, off-white
        "brown": chocolate, cognac, mocha, caramel
      material:
        "plastic": polymer, resin, ABS, composite
        "aluminum": alu, anodized, aluminum alloy
        "magnesium": mag alloy, mag body, magnesium chassis
      lens:
        "wide-angle": wide lens, ultra-wide, 16 mm, 14 mm, wide field of view, UWA
        "standard zoom": 24-70, 18-55, walkaround lens, normal zoom, mid-range zoom
        "portrait prime": portrait lens, 85mm, nifty fifty, fixed focal length, bokeh lens
        "telephoto": long zoom, superzoom, 400 mm, 70-200, long reach, supertelephoto
      screen:
        "fixed": fixed LCD, stationary screen, hingeless, static display
        "tilting": tiltable, tilts, tilts up and down, tilty screen
        "flip-out": flippy screen, vari-angle, swivel screen, selfie screen, flips around
      heft:
        "light": pocketable, lighter, portable, pocket-sized, small body, featherweight
        "midweight": mid-weight, mid-size, moderate weight, medium-sized, average weight
        "hefty": chunky, deep grip, heavier, beefy, big grip, weighty
      controls:
        "guided auto": auto mode, full auto, point and shoot, scene modes, guided modes
        "touch menus": touchscreen, touch screen, tap and swipe, phone-like, touch interface
        "manual dials": physical dials, knobs, full manual, tactile controls, control wheels
      rendering:
        "true-to-life": true to life, lifelike, accurate colors, faithful colors, neutral tones
        "vivid": vibrant, colors that pop, bold colors, rich colors, high saturation
        "film-like": film look, film simulation, film grain, cinematic, analogue, like film
      style:
        "modern": futuristic, high-tech look, modern-looking, up-to-date look
        "retro": rangefinder style, old-fashioned, throwback, classic look, seventies look
        "minimalist": clean lines, plain-looking, simple look, minimalistic
        "rugged": tough-looking, tactical, military look, adventure look
      sensor:
        "all-round": all-around, all-rounder, all-purpose sensor, versatile sensor
        "high-resolution": hi-res, lots of megapixels, high megapixel, 60 MP, maximum detail
        "low-light": high ISO, low noise, good in the dark, lowlight, light-sensitive
        "high-speed": fast burst, high fps, fast readout, rapid-fire, high frame rate
      autofocus:
        "face-detecting": eye AF, face AF, face recognition, finds faces, face detect, eye autofocus
        "motion-tracking": AF-C, servo AF, subject tracking, follows movement, predictive AF
        "pinpoint": single point, AF-S, precise focus, spot AF, one-point AF
      sealing:
        "unsealed": no sealing, non-sealed, no weather sealing, no gaskets
        "splash-resistant": splash proof, drizzle-proof, light sealing, partly sealed, drip-proof
        "fully sealed": weather-sealed, waterproof, all-weather, rainproof, dustproof, stormproof
      battery_life:
        "300 shots": 300 photos, 300 frames, three hundred shots, 300 pictures
        "500 shots": 500 photos, 500 frames, five hundred shots, 500 pictures
        "800 shots": 800 photos, 800 frames, eight hundred shots, longest battery, all-day battery
