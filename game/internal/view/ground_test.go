package view

import "testing"

func TestEveryShaderOfTheGroundCompiles(t *testing.T) {
	for c, shader := range newGround(nil).shaders {
		if shader() == nil {
			t.Errorf("cover %d has none", c)
		}
	}
	if riverShader() == nil {
		t.Error("the river has none")
	}
}
