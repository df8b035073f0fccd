"""Each room's walls and furniture, by its id."""

from collections.abc import Mapping
from typing import NamedTuple

from spytui.games.infiltration.art.inks import drawn
from spytui.ui.drawing.sprites import Art


class Decor(NamedTuple):
    wall: str
    furniture: Art


def _room(wall: str, flat: str, small: str, large: str) -> Decor:
    return Decor(wall, drawn(small, large, flat=flat))


# fmt: off
DECOR: Mapping[str, Decor] = {
    "security-checkpoint": _room("#34466b", "[]=-=-", "ll.... lbrwrw ll...g gg...g",
        "llll...... lbbl...... lbbl...... llllrwrwrw lggl.....g lggl.....g lggl.....g gggg....gg"),
    "research-admin-office": _room("#55463c", "_n_|H|", "...rbv l..mmv mmmeyv u.ummv",
        ".....mmmmv .....rbymv .....mmmmv .ll..eormv .ll..mmmmv mmmm.ybemv u..u.mmmmv u..u.uuuuv"),
    "loading-dock": _room("#414b4a", "[x][x]", "..lggl .ml..l mul..l mmykyk",
        "....yyyyyy ....lllllg ....gggggg ....lllllg .mm.kkkkkg .um.kkkkkg mmmmkkkkkg umumykykyk"),
    "first-aid-post": _room("#2f5f5b", "o__ +", "....r. ...rrr wbb.r. l.l...",
        ".....wwwww .....wwrww .....wrrrw .....wwrww l....wwwww lwbbbb.... llllll.... l....l...."),
    "night-lab": _room("#25355e", "_A_U_", ".l..l. eee.p. llllll g....g",
        "..e....... ......p... ..l....... ..l...l.t. .eee..p.t. llllllllll g.dd..dd.g g........g"),
    "mail-room": _room("#5b4b30", "|>-<|", "...wlw ...lrl mm.www mu.u.u",
        "mmmmmm.... mwmkmw.... mmmmmm.... mkmwmk.rr. mmmmmmrrrr mwmwmkrkkr mmmmmmrrrr u....u.dd."),
    "reception-desk": _room("#4d3f5e", "[___]Y", ".y..e. wwwwee vvvv.f mmmm.u",
        ".vv.v..... ........e. .......efe .y..ll.ee. wwwwwww.fe .vvvvv..f. .mmmmm.ooo .mmmmm..o."),
    "glass-atrium": _room("#2b5a70", "/|Y|\\", "lbeebl beeeeb lbbubl lbbubl",
        "..llllll.. .lbblbbbl. lbbeeeebbl lbeefeeebl lleeeefell lbbbuubbbl lbbbuubbbl llmmmmmmll"),
    "records-annex": _room("#4a4c38", "[=][=]", "ll.w.. gglgll lllggg gglgll",
        "lll....... lkl....w.. ggg.lllww. lll.lkllll lkl.ggglkl ggg.lllggg lll.lkllll lkl.ggglkl"),
    "robot-garage": _room("#3d4048", "/\\_C", ".ooo.. o...l. o..l.l yky...",
        "..oooo.... .oo..oo... .o....g... oo...lll.. oo...l.l.. .oo....... .gg...rgr. ykyk..g.g."),
    "conveyor-hall": _room("#50452e", "(o_o_o)", "mm..m. um.mu. llllll y.y.y.",
        "..y...y... ...y...y.. ..y...y... .mmm...... .mum..mm.. llllllllll gkgkgkgkgk .g......g."),
    "laundry-chute": _room("#3c5568", "[O]\\\\", "....gl www.gl wbw.p. wwwmmm",
        ".......lgl .......lgl .......lgl wwwrw..ggg wlblw...p. wbtbw..... wlblw.wpbw wwwww.mmmm"),
    "switchboard": _room("#3f3a55", "[::::]", "rgygeg gbgrgy mmmmmm u....u",
        "gggggggggg grkykekrkg gkrkkekkkg gbkrekykeg gkbbkkkykg mmmmmmmmmm .u......u. .u......u."),
    "scanner-arch": _room("#2d4a5c", "|'''|", ".lrrl. .lttl. .l..l. .lttl.",
        "....rr.... .llllllll. .lg....gl. .lttttttl. .lg....gl. .lttttttl. .lg....gl. ggg....ggg"),
    "staff-canteen": _room("#63452f", "c[_] T", "....rr .w..yr mmm.br .u..rr",
        "......rrrr ..l...ryer .l....rbor .ww.y.rpyr mmmmmmrrrr ..uu..rkkr o.uu.orrrr o.uu.or..r"),
    "halo-conference-room": _room("#40356b", "h_(O)_h", ".vvvv. ...... dmmmmd d.uu.d",
        "..vvvvvv.. .v......v. ..vvvvvv.. ....tt.... g...tt...g gmmmmmmmmg gg..uu..gg g..uuuu..g"),
    "executive-elevator": _room("#54432a", "|[][]|v", ".yeey. .yllye .ylgy. .ylgy.",
        "...keek... .yyyyyyyy. .yllgklly. .ylwgklwye .yllgkllyr .yllgklly. .yllgklly. .yyyyyyyy."),
    "guard-barracks": _room("#3b4a30", "|=|=|", "gwffg. g...g. gwffgb g...gb",
        "g.....g... gwfffeg... ggggggg.bb g.....g.nn g.....g.bb gwfffeg.bk ggggggg.bb g.....g.bb"),
    "archivists-den": _room("#4f3630", "||/|| i", "rby..y mmmm.w eorb.m mmmm.m",
        "mmmmmm.... rbyeor.... rbye.r.yyy mmmmmm..m. oe.bvy..m. oerbvy..m. mmmmmm..m. uuuuuu.mmm"),
    "server-farm": _room("#1f4258", "[:][:]", "gg.gg. ek.tk. kt.ke. gg.gg.",
        "ggg.ggg.gg kek.ktk.ke ggg.ggg.gg ktk.krk.kt ggg.ggg.gg kek.kek.ky ggg.ggg.gg ddd.ddd.dd"),
    "prototype-bay": _room("#35406e", "(<>)", ".llll. .bvpb. .bpvb. gggggg",
        "..llllll.. ..bnnnnb.. ..bnvvnb.. ..bvwpvb.. ..bnvvnb.. ..bnnnnb.. .llllllll. ggykykykgg"),
    "test-range": _room("#5a3a34", "=- (o)", "...rwr llowkw g..rwr g...u.",
        "......rrr. .....rwwwr lll..rwkwr lggoyrwwwr .g....rrr. .g.....u.. g.g....u.. g.g...uuu."),
    "directors-suite": _room("#5c2f3e", "_$_h", "yby... ....r. mmmmrr u..u.d",
        ".yyyy..... .ybey..... .yyyy...rr ........rr .w..y...rr mmmmmmmrrr uuu..uu.d. uuu..uuddd"),
    "chemical-store": _room("#39502c", "(!)(!)", "..ee.. ..ky.. eeggoo ykggky",
        "...eee..e. ...yky.... ...eee.e.. ...fff.... eee.ooo... yky.yky.l. eee.ooo.v. fffeuuuvvv"),
    "laser-corridor": _room("#3f2436", ">-x-<", "lrrrrl g....g lrrrrl g....g",
        "g........g lrr....rrl g..rrrr..g lrr....rrl g........g lrrrrrrrrl g........g gg......gg"),
    "clone-ward": _room("#27554f", "(i)(i)", "lll.ll tst.ts tst.ts ggg.gg",
        "llll..llll tttt..tttt tsst..tsst tsst..twst ssss..tsst tsst..ssss tsts..stst gggggggggg"),
    "uplink-mast": _room("#24305a", "((|))", "b.rr.b .bllb. ..gg.. .g..g.",
        ".b..rr..b. b.b.ll.b.b b.b.ll.b.b .b..gg..b. ...g..g... ...gggg... ..g....g.. .ggggggggg"),
    "control-booth": _room("#2f3f52", "[#][#]", "bbgeeg ttgbbg llrlyl g....g",
        "gggggggggg gbbgeegttg gbwgfegtwg gggggggggg .......... lrlylelrll gggggggggg .d......d."),
    "cold-storage": _room("#38607e", "[*]*", "w.w.w. .bwwb. .bwgb. wbwwbw",
        "wwwwwwwwww w.wb.w.bw. ..llllll.. w.lbwbll.. ..lwwwlg.w ..lbwblg.. ..llllll.. wwllllllww"),
    "black-vault": _room("#2c2540", "[(+)]", ".gggg. ggyygg ggyygg .gggg.",
        "..gggggg.. .gddddddg. gddyddyddg gdddyydddl gdddyydddl gddyddyddg .gddddddg. ..gggggg.."),
    "ghost-server": _room("#2e2f58", "[o o]", ".wwww. .kwkw. gwwwwg gw.w.g",
        "...wwww... ..wwwwww.. g.wkwwkw.g t.wwwwww.v g.wwkkww.g v.wwwwww.t g.w.ww.w.g gg......gg"),
    "sealed-workshop": _room("#47354f", "T_/_T", "l.r.y. g.g.g. mmmmmm u.oo.u",
        "lll.r..l.l .u..r..lll .u..l...l. ......y.l. .ggg.yoy.. mmmmmmmmmm u..rrr...u u..rrr...u"),
}
# fmt: on
