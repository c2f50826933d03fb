// A picture over a rectangle of the screen.

uniform vec4 u_rect;
uniform float u_depth;
uniform float u_opacity;

NO_PERSPECTIVE PASS vec2 v_uv;
flat PASS float v_opacity;

#ifdef VERTEX

in vec2 in_corner;

void main() {
    vec2 at = u_rect.xy + in_corner * u_rect.zw;
    set_position(vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, u_depth, 1.0));
    v_uv = in_corner;
    v_opacity = u_opacity;
#ifdef FOG
    v_veil = veil(0.0);
#endif
}

#else

void main() {
    vec4 texel = texel_at(v_uv);
    f_color = vec4(veiled(texel.rgb), texel.a * v_opacity);
}

#endif
