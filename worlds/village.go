package worlds

import (
	"slices"

	"ponor/craft"
	"ponor/dungeon"
	"ponor/internal/geom"
	"ponor/town"
)

func (l *loader) checkVillage(k keys) {
	const mostVillagers = 100
	v := l.world.Village
	k.in("name").filled(v.Name)
	l.checkLook(k, v.Look, &v.Mood)
	l.checkMood(k.in("mood_after_ending"), &v.MoodAfterEnding)
	l.wantMusic(k.in("title_music"), v.TitleMusic)
	checkLayout(k, &v.Layout)
	for i, prop := range v.Props {
		l.wantProp(k.in("props").item(i).in("kind"), v.Look, prop.Kind)
	}
	if k.outdates("after_ending", "name", "look", "size", "hollows", "props") {
		v.AfterEnding = town.Aftermath{}
	}
	l.checkAftermath(k.in("after_ending"), v)
	k.in("mouth.at").boundPoint(&v.Mouth.At, geom.Point{}, v.Size)
	k.in("mouth.stand").onGround(&v.Mouth.Stand, &v.Layout)
	k.in("stash").onGround(&v.Stash, &v.Layout)
	k.in("villagers").boundCount(len(v.Villagers), 0, mostVillagers)
	for i := range v.Villagers {
		l.checkVillager(k.in("villagers").item(i), &v.Villagers[i])
	}
}

func (l *loader) checkAftermath(k keys, v *town.Village) {
	checkShapes(k.in("pools"), v.AfterEnding.Pools, 0, v.Size)
	checkScenery(k.in("props"), v.AfterEnding.Props, v.Size)
	for i, prop := range v.AfterEnding.Props {
		l.wantProp(k.in("props").item(i).in("kind"), v.Look, prop.Kind)
	}
}

func (l *loader) checkVillager(k keys, v *town.Villager) {
	l.checkBody(k.in("body"), &v.Body, stockVillager)
	k.in("at").boundPoint(&v.At, geom.Point{}, l.world.Village.Size)
	for i, op := range v.Crafts {
		oneOf(k.in("crafts").item(i), op, craft.Ops()...)
	}
	k.in("crafts").boundCount(len(v.Crafts), 0, len(craft.Ops()))
	bound(k.in("facing"), &v.Facing, 0, 7)
	if k := k.in("scene"); v.Scene != 0 && l.world.Scenes[v.Scene] == nil {
		k.Warnf(k.path, "there is no scene %d, so this villager does not talk; add it to +SCENES, or type 0", v.Scene)
		v.Scene = 0
	}
}

const longestSide = 250 * geom.Metre

func checkLayout(k keys, layout *dungeon.Layout) {
	const shortest = 10 * geom.Metre
	k.in("size").boundPoint(&layout.Size, geom.Pt(shortest, shortest), geom.Pt(longestSide, longestSide))
	checkShapes(k.in("hollows"), layout.Hollows, 1, layout.Size)
	checkShapes(k.in("pools"), layout.Pools, 0, layout.Size)
	checkShapes(k.in("paths"), layout.Paths, 0, layout.Size)
	checkShapes(k.in("yards"), layout.Yards, 0, layout.Size)
	checkScenery(k.in("props"), layout.Props, layout.Size)
	k.in("arrive").onGround(&layout.Arrive, layout)
}

// withMargin returns how far ground and scenery may run past the edges of a place, to fill the view.
func withMargin(size geom.Point) (least, most geom.Point) {
	const margin = 30 * geom.Metre
	return geom.Pt(-margin, -margin), size.Add(geom.Pt(margin, margin))
}

func checkShapes(k keys, shapes []geom.Capsule, fewest int, size geom.Point) {
	const mostShapes = 500
	least, most := withMargin(size)
	k.boundCount(len(shapes), fewest, mostShapes)
	for i := range shapes {
		k.item(i).boundCapsule(&shapes[i], least, most, longestSide)
	}
}

func checkScenery(k keys, props []dungeon.Prop, size geom.Point) {
	const mostProps = 5000
	least, most := withMargin(size)
	k.boundCount(len(props), 0, mostProps)
	for i := range props {
		prop, k := &props[i], k.item(i)
		k.in("kind").filled(string(prop.Kind))
		k.in("at").boundPoint(&prop.At, least, most)
		bound(k.in("variant"), &prop.Variant, 0, mostCount)
	}
}

// onGround checks a point where the hero is set down.
func (k keys) onGround(p *geom.Point, layout *dungeon.Layout) {
	const room = geom.Metre / 2
	k.boundPoint(p, geom.Point{}, layout.Size)
	if !slices.ContainsFunc(layout.Hollows, func(hollow geom.Capsule) bool { return hollow.Depth(*p) >= room }) {
		k.refuse("[%d, %d] is in the rock; type a point at least %d mm inside one of the hollows", p.X, p.Y, room)
	}
}
