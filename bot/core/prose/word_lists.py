"""The words that mean the same under any rules, in French and English.

A list holds phrases between commas. In a phrase, `a/b` is either word, `frapp-` is a French verb in -er,
and `attack+` a regular English one. Accents and apostrophes do not count.
"""

VERBS = {
    "attack": """attaqu-, attack+, assaille/assaillit, s en prend/prit, passe a l attaque, offensive,
        ripost-, contre attaqu-, agress-, assaut, assault+, engage+, retaliate+, go/goes/went for,
        lay/lays/laid into, lash+ out""",
    "strike": """frapp-, cogn-, tranch-, taillad-, transperc-, embroch-, estoqu-, pourfend/pourfendit,
        entaill-, abat/abats/abattit/abattu, plant-, enfonc-, se/me fend/fends/fendit, coups, estocade,
        fente, strike+, struck, hit/hits/hitting, slash+, stab/stabs/stabbed/stabbing, swing+, swung,
        thrust+, lunge+, punch+, kick+, hack+, cleave+, smash+, cut/cuts, blow, lacer-, fauch-, perc-,
        fracass-, ecras-, taill-, piqu-, slice+, pierce+, chop+, jab/jabs/jabbed, bash+, skewer+, plunge+,
        drive+/drove, bring+/brought down, swipe+, bury/buries/buried, sink+/sank, sabr- le/l/la,
        fend/fends/fendit/fendu, eventr-, egorg-, decapit-, dechir-, martel-, pourfendre, abattre,
        abattant, bless-, touch-, moulinet, revers, taille, uppercut, slam/slams/slammed, carve+, impale+,
        gash+, run/runs/ran through, rake+, whack+, pummel+, batter+, sweep+/swept, coup, botte""",
    "knife": "poignard-",
    "shoot": """tir-, tir, decoch-, fait/fais/fit feu, ouvre/ouvrit/ouvert le feu, mitraill-, shoot+,
        shot, fire+, open+ fire, loose+, press- la/sur detente/gachette,
        appuie/appuya sur la detente/gachette, fleche/fleches, carreau, balle/balles,
        pull+/squeeze+ the trigger, let/lets fly, arrow/arrows, bolt, bullet/bullets, coup/coups de feu,
        canard-, cribl-, arros-, flingu-, salve, volee, snipe+, gun/guns/gunned down, unload+, volley,
        a/two/three round/rounds""",
    "cast": """incant-, invoqu-, conjur-, cast+, invoke+, conjure+, sort, sortilege, spell, recit-,
        psalmodi-, canalis-, prononc-, channel+, summon+, chant+, incantation""",
    "use": """bois/boit/but/bu/boire/buvant, aval-, ingurgit-, consomm-, mang-, utilis-, se sert/servit,
        drink+, drank, drunk, quaff+, gulp+, swallow+, downs/downed, eat+, use+, siffl-,
        englouti/engloutit, absorb-, sip/sips/sipped, chug/chugs/chugged, drain+, knock+ back, debouch-,
        uncork+, s/m enfil-, lamp-, deglutit, bue, buvait, swig/swigs/swigged, toss+ back, consume+,
        utilisation, consommation, inject-, inject+, inhal-, croqu-""",
    "give": """fait/fais/fit/faire boire/avaler, administr-, tend/tends/tendit, give+, gave, hands/handed,
        feed+, fed, administer+, appliqu-, apply/applies/applied, pours/poured, offre/offrit/offert,
        vers-, fait/fais/fit/faire ingurgiter, offer+, pass+, make+/made drink, aid-, help+""",
    "heal": "soign-, guerit/gueris/guerir/gueri, soin/soins, heal+, cure+",
    "first_aid": """premier/premiers soin/soins/secours, pans-, stabilis-, stabilisation, first aid,
        bandage+, stabilize+, stabilise+, patch+ up, band- la/les/sa/ses plaie/plaies/blessure/blessures,
        pansement, tend+ to, saignement, hemorragie, comprim-, garrot, sutur-, recoud/recousit, compress-,
        bandages, bleeding, staunch+, stanch+, bind+/bound, dress+ the wound, stabilization, tourniquet""",
    "dodge": """esquiv-, evit-, dodge+, evade+, sidestep/sidesteps/sidestepped, se/me derob-, duck+,
        esquive, se/me baiss-, roulade, pas de cote, evasion""",
    "parry": """pare/pares/parer/para/parai/parait/parant, parade, bloqu-, parry/parries/parried/parrying,
        block+, devi-, deflect+, paree, en garde, fend+ off, guard+""",
    "cover": """a couvert, couvert, a l abri, s/m abrit-, take+/took cover, cover, shelter+,
        se/me cach-/refugi-/planqu-, hide+/hid, duck+ behind""",
    "flee": """fuit/fuis/fuir/fui/fuyant, enfuit/enfuis/enfuir/enfui/enfuie, fuite, detal-,
        deguerpit/deguerpis, prend/prends/prit/pris ses/mes jambes a son/mon cou, flee/flees/fleeing,
        fled, run/runs/ran away, escape+, se/me sauv-, s/m echapp-, poudre d escampette, bolts/bolted,
        run/runs/ran off, run/runs/ran for it, make+/made a run for it, tourn- les talons, turn+ tail,
        for her/his/my life, decamp-, quitt- le combat, abandonn- le combat,
        prend/prends/prit/pris le large, make+/made her/his/my escape, take+/took flight/off,
        leg/legs/legged it""",
    "approach": """avanc-, approch-, rapproch-, dirig-, rejoint/rejoins, approach+, advance+, close+ in,
        close+ the distance/gap, reduit/reduis/reduisit la/l distance/ecart, progress-, closer,
        stride+/strode, combl- la/l distance/ecart, va/vais/alla au contact, a la rencontre,
        head+ for/toward/towards, move+/step/steps/stepped closer""",
    "retreat": """recul-, eloign-, prend/prends/prit/pris ses/mes distances, bat/bats/battit en retraite,
        repli-, retreat+, back+ away/off, step/steps/stepped back/away, move+ away/back, fall+/fell back,
        s/m ecart-, prend/prends/prit/pris du champ/recul, recul, withdraw+/withdrew,
        met/mets/mit/mis de la distance, put/puts distance, put/puts some distance, rompt/rompit,
        creus- l ecart, desengag-, se/me degag-, disengage+, give+/gave ground,
        keep+/kept her/his/my distance, gard- ses/mes distances, backpedal+,
        edge+/pull+/draw+/drew back/away, backs/backed/backing up""",
    "move": """deplac-, deplacement, move+, movement, run/runs/ran/running, walk+, step/steps/stepped,
        court/cours/courut/couru/courir, march-, sprint+, creep+/crept, edge+, dash+, inch+, se/me gliss-,
        se/me faufil-, ramp-""",
    "pick_up": """ramass-, recuper-, pick+, retrieve+, recover+, reprend/reprends/reprit/repris, snatch+,
        scoop+, grab/grabs/grabbed, ramassage, reclaim+""",
    "charge": """charg-, se/me ru-, fonc-, se/me jett-/jet-, bondit/bondis/bondi, s/m elanc-,
        se/me precipit-, charge+, rush+, leap+, leapt""",
    "aim": """vis-, visee, ajust-, met/mets/mit/mis en joue, aim+, take+/took aim, mire, align-, line+ up,
        sight+, draw+/drew a bead, steady/steadies/steadied, braqu-, level+, train+""",
    "draw": """degain-, sort/sors/sortit son/sa/mon/ma, empoign-, saisit/saisis, chang- d arme,
        changement d arme, equip-, draw+, drew, unsheathe+, switch+, ready/readies/readied her/his/my,
        swap/swaps/swapped, pull+ out, troqu-, echang-, pass- a son/sa/mon/ma, trade+""",
    # These take their meaning from what follows them.
    "take": "prend/prends/prit/pris, recoit/recut, encaiss-, take+, took",
    "deliver": """lanc-, port-, assen-, donn-, envoie/envoya/envoye/envoyer, jett-/jet-, projet-/projett-,
        declench-, dechain-, throw+, threw, hurl+, unleash+, deal+, dealt, land+, deliver+, launch+, log-,
        vid-, lach-, plac-, decharg-, inflig-, put/puts, send+/sent, empty/empties/emptied, fling+/flung,
        bring+/brought, toss+, expedi-, balanc-, fait/fais/fit jaillir, liber-, execut-, gliss-,
        slide+/slid, release+, perform+, execute+, let/lets loose, ram/rams/rammed, pass-, let/lets,
        squeeze+ off, murmur-, whisper+, weave+/wove, tiss-""",
}
# In a mark that also holds another verb, these only lead up to it.
LEADING_VERBS = ("deliver", "take", "charge", "aim", "draw", "use", "move")
ATTACK_VERBS = ("attack", "strike", "knife", "shoot")
DEFENSE_VERBS = ("dodge", "parry", "cover")
MOVE_VERBS = ("approach", "retreat", "move")

DETAILS = {
    "oneself": "se, me, soi, elle/lui/moi meme, sur elle/moi, herself, himself, myself, themselves",
    "bare_hands": "mains/main nues/nue, poing, poings, bare hands/handed, barehanded, unarmed, fist, fists",
    "weapon": "arme, lame, epee, pointe, acier, weapon, blade, sword, steel",
    "ally": "allie/alliee, compagnon, camarade, ami/amie, ally, companion, comrade, friend",
    "toward": "vers, toward, towards",
    "away": "loin, away, hors de portee, out of",
}

# The words that are neither verbs nor details, by the part that they play in a phrase.
PARTS = {
    # The verb that follows does not happen.
    "denial": """ne, n, jamais, aucun/aucune, au lieu, plutot que/qu, refus-, renonc-, hesit-, mine,
        semblant, feint-, feint/feins/feignit/feignant/feindre, simul-, menac-, fausse, faux, si,
        faillit/failli, song-, pens-, voudrait/aimerait/aurait/pourrait/devrait, impossible, not, no,
        never, doesn/don/didn/won/can/couldn t, cannot, instead, rather, refuse+, hesitate+, feint+,
        feign+, pretend+, fake+, threaten+, if, almost, nearly, would, could, might, trop, incapable,
        evit- de/d, cess-, oubli-, too, unable, avoid+, consider+, think+, thought, wish+, rev- de/d,
        veut/veux/voulut/voulait, manqu- de/d, imagin-, envisag-, promet/promets/promit, jur-,
        brandit/brandis, point- son/sa, interdit, retient/retint, want+, dream+, imagine+, promise+,
        brandish+, point+, fail+, neither, nor, ni, hold+/held back/fire, decline+, mim-, bluff+,
        arret- de/d, stop/stops/stopped short, subit/subis/subi, essuie/essuya, craint/craignit, redout-,
        attend/attendit, guett-, anticip-, suffer+, expect+, fear+, await+, wait+, anticipate+,
        plan/plans/planned, intend+, hope+, swear+/swore, vow+, dare+, forget+/forgot, compt-, esper-,
        prevoit, un pas de plus, one more step, will, sauf, except,
        stop/stops/stopped attacking/shooting/firing""",
    # These deny any verb but a defense, which is only ever prepared.
    "intention": "pret/prete/prets, appret-, prepar-, about to, ready, prepare+, brace+, readies/readied",
    # These deny a verb that they follow, as in "attaque pas".
    "late_denial": "pas, personne, rien, nobody, nothing",
    "without": "sans, without",
    "article": """le, la, l, les, un, une, des, son, sa, ses, mon, ma, mes, ce, cet, cette, the, an, her,
        his, my, their, its, this""",
    "direction": """a, au, aux, sur, contre, dans, devant, derriere, entre, at, on, upon, against, into,
        to, behind, en direction, between, through, across, past, sous, under, jusqu, travers""",
    "of": "de, d, du, of",
    "manner": "avec, en, par, pour, grace, with, in, using, from, for, by",
    "and": "et, and",
    "then": "puis, ensuite, avant de/d, mais, then, but, before",
    "or": "ou, or",
    # What follows is about something else.
    "aside": "qui, que, qu, dont, pendant, tandis, comme, who, which, that, while, as",
    "body_part": """tete, gorge, cou, visage, oeil, yeux, torse, poitrine, ventre, flanc, dos, epaule,
        bras, main, jambe, jambes, genou, cuisse, patte, coeur, head, throat, neck, face, eye, chest,
        belly, side, shoulder, arm, hand, leg, legs, knee, heart, museau, gueule, crane, nuque, tempe,
        cotes, hanche, poignet, mollet, cheville, pied, pattes, skull, jaw, muzzle, ribs, thigh, wrist,
        ankle, foot, gut, nez, bouche, echine, machoire, omoplate, bide, buste, hip, nose, mouth, snout,
        flank, torso, stomach, spine""",
    "object": """trait, ennemi, adversaire, cible, crocs, griffes, morsure, plaie, plaies, blessure,
        blessures, combat, foe, enemy, opponent, target, bite, wound, wounds, fight, bete, monstre,
        creature, beast, monster, seconde, second, gorgee, estoc, one, bataille, battle, champ, field,
        lieux, place, sights, distance, terrain, contact, corps, melee, position, contenu, contents,
        sa/la/ma cible, objet, item, way""",
    "potion": "potion, fiole, flacon, vial, flask, consommable, consumable",
    "filler": """je, j, il, elle, lui, s, m, est, suis, ai, y, tent-, essaie/essaye/essaya/essayer,
        decid-, fait/fais/fit, met/mets/mit/mis/mise/mettre, effectu-, prodigu-, alors, aussitot, encore,
        enfin, soudain, vite, fort, net, de/a nouveau, un/deux/trois/quelques pas,
        sans hesiter/attendre/reflechir, n hesite pas, a son/mon tour, a toutes jambes, a/au terre/sol,
        violent/violente, grand/grande, bon/bonne, nouvel/nouvelle, autre, simple, normale, i, he, she,
        they, him, them, it, has, have, is, try/tries/tried to, attempt+ to, make+, made, again, hard,
        once, up, down, out, off, back, forward, without hesitation/hesitating, another, normal, deux,
        trois, two, three, get/gets/got, va/vais, go/goes, droit, straight, careful, swift, heavy,
        lourd/lourde, vif/vive, terrible, brutal/brutale, bien, tout/toute/toutes/tous,
        se/me tient/tiens/tint, plong-, roul-, lev-, dive+/dove, roll+, raise+, tentative de/d, attempt,
        action, gauche, droite, cote, left, right, aside, a temps, justesse, spend+/spent, consacr-,
        choisit/choisis, choose+/chose, decide+, parvient/parvint, manage+, toujours, deja, now,
        maintenant, just, seul/seule, petit/petite, large, dernier/derniere, premier/premiere, first,
        last, solide, superbe, fulgurant/fulgurante, furieux/furieuse, vicious, savage, fierce, clean,
        ete, etait, avait, had, was, am, tombe/tombee, fallen, dropped, rapide, quick, puissant/puissante,
        powerful, mighty, precis/precise, fly, kneel+/knelt, s/m agenouill-, se/me pench-, pivot-,
        spin+/spun, ample, sec/seche, bref/breve, activ-, activate+""",
}

METERS = "m, metre, metres, meter, meters"

# Each list names one sort of weapon. Any of its words stands for a weapon whose name holds another.
WEAPON_SORTS = {
    "dagger": "dague, poignard, couteau, dagger, knife",
    "sword": "epee, sword",
    "rapier": "rapiere, rapier",
    "saber": "sabre, saber",
    "axe": "hache, axe",
    "hammer": "marteau, hammer",
    "mace": "masse, mace",
    "staff": "baton, staff",
    "bow": "arc, bow, longbow, shortbow",
    "crossbow": "arbalete, crossbow",
    "pistol": "pistolet, revolver, flingue, pistol, gun",
    "rifle": "fusil, rifle",
}

COUNTS = {"deux": 2, "trois": 3, "quatre": 4, "two": 2, "three": 3, "four": 4}
# After a count, these make it the number of blows.
BLOWS = ("attaques", "coups", "frappes", "attacks", "strikes", "blows")
# Before a verb, these make it passive.
PASSIVE_HELPERS = ("est", "suis", "été", "était", "is", "am", "was", "get", "gets", "got")
# After a verb of movement, these say that it goes toward what follows.
ARRIVING = ("sur", "jusqu", "en", "at", "to", "on")
# An unknown word that ends so is taken for an adverb, and skipped.
ADVERB_ENDINGS = ("ment", "ly")
# A mark is in doubt if its sentence starts with one of these.
IF_WORDS = ("si", "s'il", "s’il", "if", "unless")
# Just after a mark, these take it back.
LATE_DENIALS = ("pas", "jamais", "next turn", "au prochain tour")
