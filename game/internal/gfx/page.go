package gfx

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
)

// The page is so many square blocks of so many texels. Every graphics card can hold it.
const (
	blockSide    = 1024
	blocksAcross = 4
	blockCount   = 2 * blocksAcross
)

// page is one texture with the Images that were lately drawn, so that any run of
// sprites is one draw call, whatever sheets they are from. The sheets of a floor
// would take four times its room, and most of their frames are never shown.
//
// It is filled a shelf at a time, and a block at a time. When it is full, the
// block that was filled first is begun again.
type page struct {
	texture *ebiten.Image
	// block counts the blocks that were filled before this one, in which foot is below the last shelf.
	block lease
	foot  int
	// shelves holds the one that is being filled of each height.
	shelves [blockSide + 1]shelf
	// texels is for an Image on its way to the texture, and unhalved for the whole of a half.
	texels, unhalved image.RGBA
}

// lease is a block's number, counting on as the page is filled again and again. Zero is none.
type lease int

type shelf struct {
	block lease
	// next is the corner of its next Image, which may be as wide as room.
	next image.Point
	room int
}

func newPage() *page {
	return &page{texture: NewBuffer(image.Pt(blocksAcross, blockCount/blocksAcross).Mul(blockSide)), block: blockCount}
}

func (p *page) honours(l lease) bool { return l > p.block-blockCount }

// take finds room. It calls evict before it gives away any that was taken.
func (p *page) take(size image.Point, evict func()) (image.Point, lease) {
	step := 1 << max(bits.Len(uint(size.Y))-3, 2) // four heights of shelf to each doubling
	height := (size.Y + step - 1) / step * step
	s := &p.shelves[height]
	if !p.honours(s.block) || s.room < size.X {
		if p.foot+height > blockSide {
			evict()
			p.block, p.foot = p.block+1, 0
		}
		n := int(p.block % blockCount)
		*s = shelf{p.block, image.Pt(n%blocksAcross*blockSide, n/blocksAcross*blockSide+p.foot), blockSide}
		p.foot += height
	}
	at := s.next
	s.next.X, s.room = at.X+size.X, s.room-size.X
	return at, s.block
}

// stage sees that an Image is on a texture. One that is larger than a block has its own.
func (m *Image) stage(evict func()) {
	p := m.page
	if m.texture != nil && (m.lease == 0 || p.honours(m.lease)) {
		return
	}
	edged := m.area.Inset(-1) // so that smoothing takes in no stranger
	var at image.Point
	if size := edged.Size(); max(size.X, size.Y) > blockSide {
		m.texture, edged = NewBuffer(m.area.Size()), m.area
	} else {
		m.texture = p.texture
		at, m.lease = p.take(size, evict)
	}
	m.offset = at.Sub(edged.Min)
	blank(&p.texels, edged)
	m.read(&p.texels)
	if m.brightness == 0 {
		m.brightness = brightnessOf(p.texels.Pix)
	}
	part := m.texture.RecyclableSubImage(edged.Add(m.offset))
	part.WritePixels(p.texels.Pix)
	part.Recycle()
}

// brightnessOf returns the mean, over a sample of texels, of the greatest of red, green and blue.
func brightnessOf(pix []byte) float64 {
	const stride = 4 * 7
	sum, count := 0, 0
	for i := 0; i < len(pix); i += stride {
		sum, count = sum+int(max(pix[i], pix[i+1], pix[i+2])), count+1
	}
	return float64(sum) / float64(255*max(count, 1))
}
