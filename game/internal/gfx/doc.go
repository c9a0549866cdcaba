// Package gfx turns a world's art into sprites and draws them in few calls.
//
// A [Library] loads sheets, icons and sparkles as they are asked for. A [Painter]
// draws their sprites, and the lines of a [Mesh], from one shared texture; a
// [Lightmap] lights what it draws, and a [Glare] keeps glows from adding up to white.
//
// Its points, rectangles and colours are floats, since nothing here reaches the rules.
package gfx
