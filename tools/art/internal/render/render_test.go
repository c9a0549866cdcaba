package render

import (
	"image"
	"testing"

	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

func ball(o Vec, r float64) *Model {
	m := &Model{}
	m.Ball(o, r, Linen)
	return m
}

func TestBodyLandsWhereProjectSays(t *testing.T) {
	centre := V(0, 1, 1)
	for facing := range atlas.Facings {
		shot := Figure.Turned(float64(facing) * Tau / atlas.Facings)
		r := shot.Body(ball(centre, .2)).Rect
		x, y := shot.Project(centre)
		if Hypot(float64(r.Min.X+r.Max.X)/2-x, float64(r.Min.Y+r.Max.Y)/2-y) > 1 || r.Dx() < 20 || r.Dx() > 24 {
			t.Errorf("facing %d: a ball 20 pixels wide at (%.1f, %.1f) covers %v", facing, x, y, r)
		}
	}
	if x, _ := Figure.Turned(Tau / 4).Project(V(0, 1, 0)); Abs(x-atlas.PixelsPerMetre) > 1e-6 {
		t.Errorf("a metre ahead at facing 2 is %.1f pixels to the right", x)
	}
}

func TestHoldOutHidesOnlyWhatIsBehindIt(t *testing.T) {
	body, held := ball(V(0, 0, 1), .6), ball(V(0, .7, 1), .1)
	if got, want := Figure.Layer(held, body).Rect, Figure.Body(held).Rect; got != want {
		t.Errorf("in front, the layer covers %v, want %v", got, want)
	}
	if got := Figure.Turned(Tau/2).Layer(held, body).Rect; !got.Empty() {
		t.Errorf("behind, the layer covers %v", got)
	}
}

func TestShadowLiesUnderTheBody(t *testing.T) {
	shadow := Figure.Shadow(ball(V(2, 0, .3), .3))
	under := image.Pt(2*atlas.PixelsPerMetre/atlas.ShadowScale, 0)
	if alpha := shadow.RGBAAt(under.X, under.Y).A; alpha < 128 {
		t.Errorf("alpha under the ball is %d; the shadow covers %v", alpha, shadow.Rect)
	}
}
