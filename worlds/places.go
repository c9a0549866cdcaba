package worlds

import (
	"maps"
	"slices"
	"strings"

	"ponor/dungeon"
	"ponor/internal/geom"
)

func (l *loader) checkRegions(k keys) {
	const mostRegions = 100
	regions, ids := l.world.Shaft.Regions, l.files.regionIDs()
	k.boundCount(len(regions), 1, mostRegions)
	for i, r := range regions {
		k := k.in(ids[i])
		k.in("name").filled(r.Name)
		bound(k.in("first_floor"), &r.FirstFloor, 1, mostLevel)
		if i > 0 && r.FirstFloor == regions[i-1].FirstFloor {
			k.in("first_floor").refuse("%q starts on floor %d too; type another floor, or remove a region as in %[1]q: null",
				ids[i-1], r.FirstFloor)
		}
		l.checkLook(k, r.Look, &r.Mood)
		k.in("chambers").boundRange(&r.Chambers, 2, 40)
		k.in("radius").boundRange(&r.Radius, 3000, 12_000)
		bound(k.in("pool_percent"), &r.PoolPercent, 0, 100)
		k.in("packs").boundRange(&r.Packs, 0, 6)
		k.in("urns").boundRange(&r.Urns, 0, 12)
		k.in("chests").boundRange(&r.Chests, 0, 20)
		l.checkFurnishing(k, r)
		l.checkScatter(k.in("scatter"), r.Look, r.Scatter)
		l.checkReaches(k, r)
	}
}

func (l *loader) checkScatter(k keys, look string, all []dungeon.Scatter) {
	const mostScatter = 64
	k.boundCount(len(all), 0, mostScatter)
	for i := range all {
		scatter, k := &all[i], k.item(i)
		k.in("prop").filled(string(scatter.Prop))
		l.wantProp(k.in("prop"), look, scatter.Prop)
		bound(k.in("count"), &scatter.Count, 0, 2000)
		k.in("from_rock").boundRange(&scatter.FromRock, 0, 12_000)
	}
}

// checkReaches checks a region's lair and reaches. The bundled ones would hide
// what a mod has changed, or ask for props that its sheet lacks, so it starts without them.
func (l *loader) checkReaches(k keys, r *dungeon.Region) {
	const mostReaches = 20
	redrawn := func(key string) bool {
		path := k.in(key).path
		given := k.Has(path) && !strings.HasPrefix(k.At(path).File, l.layers[0].Label)
		return !given && l.top != l.layers[0] && l.world.art[0].Has("regions/"+r.Look)
	}
	if k.outdates("lair", "name", "look") || redrawn("lair") {
		r.Lair = ""
	}
	if k.outdates("reaches", "name", "look", "mood", "layout", "pool_percent", "scatter", "pieces", "piece_percent") || redrawn("reaches") {
		r.Reaches = nil
	}
	if r.Lair != "" && !l.wantKnownPiece(k.in("lair"), r.Look, r.Lair) {
		r.Lair = ""
	}
	k.in("reaches").boundCount(len(r.Reaches), 0, mostReaches)
	for i := range r.Reaches {
		reach, k := &r.Reaches[i], k.in("reaches").item(i)
		bound(k.in("floors"), &reach.Floors, 1, mostLevel)
		l.checkMood(k.in("mood"), &reach.Mood)
		if reach.Layout != "" {
			oneOf(k.in("layout"), reach.Layout, dungeon.Methods()...)
		}
		bound(k.in("pool_percent"), &reach.PoolPercent, 0, 100)
		l.checkScatter(k.in("scatter"), r.Look, reach.Scatter)
		k.in("pieces").boundCount(len(reach.Pieces), 0, reach.Floors)
		for i, id := range reach.Pieces {
			if id != "" && !l.wantKnownPiece(k.in("pieces").item(i), r.Look, id) {
				reach.Pieces[i] = ""
			}
		}
	}
}

// checkLook checks the "look" and "mood" of a region or the village.
func (l *loader) checkLook(place keys, look string, mood *dungeon.Mood) {
	if k := place.in("look"); l.staysInside(k.At(k.path), k.path, look) {
		k.filled(look)
		l.wantLook(k.At(k.path), k.path, look)
	}
	l.checkMood(place.in("mood"), mood)
}

func (l *loader) checkMood(k keys, mood *dungeon.Mood) {
	if k := k.in("ambience"); l.staysInside(k.At(k.path), k.path, mood.Ambience) {
		l.wantSoundAt(k.At(k.path), k.path, mood.Ambience)
	}
	l.wantMusic(k.in("music"), mood.Music)
	k.in("light").boundEach(mood.Light[:], 0, 200)
	k.in("glow").boundEach(mood.Glow[:], 0, 200)
	k.in("water").boundEach(mood.Water[:], 0, 255)
	k.in("stone").boundEach(mood.Stone[:], 0, 200)
	k.in("cover").boundEach(mood.Cover[:], -100, 100)
	oneOf(k.in("motes"), mood.Motes, "", dungeon.NoMotes, dungeon.DripMotes, dungeon.DustMotes, dungeon.SnowMotes, dungeon.SporeMotes, dungeon.RainMotes)
	bound(k.in("echo"), &mood.Echo, 0, 100)
}

func checkProps(k keys, props map[dungeon.PropKind]dungeon.PropShape) {
	const widest, mostSolids = 20 * geom.Metre, 32
	for _, kind := range slices.Sorted(maps.Keys(props)) {
		k, solid := k.in(string(kind)).in("solid"), props[kind].Solid
		k.boundCount(len(solid), 0, mostSolids)
		for i := range solid {
			k.item(i).boundCapsule(&solid[i], geom.Pt(-widest, -widest), geom.Pt(widest, widest), widest)
		}
	}
}

// checkFurnishing checks how a region is laid out, and what is put in it besides scenery.
func (l *loader) checkFurnishing(k keys, r *dungeon.Region) {
	oneOf(k.in("layout"), r.Layout, dungeon.Methods()...)
	oneOf(k.in("footing"), r.Footing, "", dungeon.Deep, dungeon.Slick)
	k.in("kegs").boundRange(&r.Kegs, 0, 12)
	k.in("shrines").boundRange(&r.Shrines, 0, 20)
	bound(k.in("vault_percent"), &r.VaultPercent, 0, 100)
	bound(k.in("piece_percent"), &r.PiecePercent, 0, 100)
	r.Pieces = slices.Clone(r.Pieces)
	for i := len(r.Pieces) - 1; i >= 0; i-- {
		if !l.wantKnownPiece(k.in("pieces").item(i), r.Look, r.Pieces[i]) {
			r.Pieces = slices.Delete(r.Pieces, i, i+1)
		}
	}
	k.in("hazards").boundCount(len(r.Hazards), 0, 8)
	for i := range r.Hazards {
		h, k := &r.Hazards[i], k.in("hazards").item(i)
		if h.Prop != "" {
			l.wantProp(k.in("prop"), r.Look, h.Prop)
		}
		bound(k.in("range"), &h.Range, geom.Metre, 10*geom.Metre)
		bound(k.in("every"), &h.Every, 1000, 10*longestTime)
		bound(k.in("count"), &h.Count, 0, 1000)
	}
}

// wantKnownPiece is wantPiece, but warns of one that does not exist, and reports whether it does.
func (l *loader) wantKnownPiece(k keys, look string, id dungeon.PieceID) bool {
	_, known := l.world.Shaft.Pieces[id]
	if !known {
		k.Warnf(k.path, "there is no piece %q, so it is left out; add it to %s", id, piecesFile)
	}
	l.wantPiece(look, id)
	return known
}

// wantPiece asks for the props of a piece in the look of a region that has it.
func (l *loader) wantPiece(look string, id dungeon.PieceID) {
	k := keys{l.files.topmost[piecesFile], string(id)}
	for i, prop := range l.world.Shaft.Pieces[id].Props {
		l.wantProp(k.in("props").item(i).in("kind"), look, prop.Kind)
	}
}

// checkRiver holds a river within a corner of its piece, and the one opposite.
func checkRiver(k keys, r *dungeon.River, widest geom.Length, corner geom.Point) {
	const mostBends = 40
	k.in("course").boundCount(len(r.Course), 0, mostBends)
	for i := range r.Course {
		k.in("course").item(i).boundPoint(&r.Course[i], corner.Scale(-1, 1), corner)
	}
	bound(k.in("width"), &r.Width, 0, widest)
}

func checkPieces(k keys, pieces map[dungeon.PieceID]dungeon.Piece) {
	const widest, mostThings, mostDens = 12 * geom.Metre, 200, 6
	for id, p := range pieces {
		if k.in(string(id)).outdates("river_after_ending", "radius", "props") {
			p.RiverAfterEnding = dungeon.River{}
			pieces[id] = p
		}
	}
	for k, p := range entriesOf(k, pieces) {
		k.in("name").filled(p.Name)
		bound(k.in("radius"), &p.Radius, 2*geom.Metre, widest)
		// Scenery may lean on the wall, which is a little beyond the radius.
		most := geom.Pt(p.Radius, p.Radius)
		least, wall := most.Scale(-1, 1), geom.Pt(3*geom.Metre, 3*geom.Metre)
		k.in("props").boundCount(len(p.Props), 0, mostThings)
		for i := range p.Props {
			k := k.in("props").item(i)
			k.in("kind").filled(string(p.Props[i].Kind))
			k.in("at").boundPoint(&p.Props[i].At, least.Sub(wall), most.Add(wall))
			bound(k.in("variant"), &p.Props[i].Variant, 0, mostCount)
		}
		k.in("fixtures").boundCount(len(p.Fixtures), 0, mostThings/5)
		for i := range p.Fixtures {
			k := k.in("fixtures").item(i)
			oneOf(k.in("kind"), p.Fixtures[i].Kind, dungeon.Chest, dungeon.Shrine, dungeon.Urn, dungeon.Keg)
			k.in("at").boundPoint(&p.Fixtures[i].At, least, most)
		}
		k.in("pools").boundCount(len(p.Pools), 0, mostThings/5)
		for i := range p.Pools {
			k.in("pools").item(i).boundCapsule(&p.Pools[i], least, most, p.Radius)
		}
		checkRiver(k.in("river_after_ending"), &p.RiverAfterEnding, p.Radius, most.Add(wall))
		k.in("dens").boundCount(len(p.Dens), 0, mostDens)
		for i := range p.Dens {
			k.in("dens").item(i).boundPoint(&p.Dens[i], least, most)
		}
	}
}
