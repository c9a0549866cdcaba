package screen

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/assets"
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/view"
	"ponor/internal/geom"
)

// backdropDawn is the ticks that the village takes to appear behind the first title screen.
const backdropDawn = 36

// tickBackdrop moves the village behind the menus. The first title screen does
// not wait for it: it is loaded once the menu is up and a browser has fetched it.
func (l *lobby) tickBackdrop() {
	switch {
	case l.View.Place == nil:
		if l.dark = backdropDawn; l.now > 1 && assets.AtHand("art/regions/"+l.World.Village.Look+"/props.png") {
			l.showVillage()
		}
	case l.dark < backdropDawn || !l.View.Decoding():
		l.View.Tick()
		l.dark = max(l.dark-1, 0)
	}
	if l.dark > 0 && l.dark < backdropDawn {
		l.Fill(l.Screen, gfx.Black.Fade(gfx.Ease(0, backdropDawn, float64(l.dark))))
	}
}

func (l *lobby) Draw(dst *ebiten.Image, between float64) {
	if l.View.Place == nil || l.dark == backdropDawn {
		dst.Clear()
		return
	}
	l.drift(dst, l.now, between)
}

// showVillage shows Kamenica with no hero in it, to be drawn by drift.
func (s *Stage) showVillage() { s.show(s.emptyVillage()) }

func (s *Stage) emptyVillage() view.Sight {
	place := s.World.Village.State(nil)
	rock := dungeon.NewField(place.Layout.Size, place.Layout.Hollows)
	return view.Sight{Place: place, Rock: &rock}
}

// drift draws the village as it is after some ticks of drifting round the shaft's mouth.
func (s *Stage) drift(dst *ebiten.Image, now int, between float64) {
	t := (float64(now) + between) / 700
	s.View.Gaze(s.World.Village.Mouth.At.Add(geom.Pt(geom.Length(4500*math.Sin(t)), geom.Length(3000+1500*math.Cos(t*0.7)))))
	s.View.Draw(dst, between)
}
