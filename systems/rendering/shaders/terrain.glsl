// Static tiles, whose light is baked into their vertices.

PASS vec2 v_uv;
PASS vec3 v_color;

#ifdef VERTEX

in vec3 in_position;
in vec2 in_uv;
in vec3 in_color;

void main() {
    show_at(in_position);
    v_uv = in_uv;
    v_color = in_color;
}

#else

void main() {
    vec4 color = vec4(v_color, 1.0);
#ifdef TEXTURED
    color *= texture(u_image, v_uv);
#endif
#ifdef CUT_OUT
    if (color.a < 0.5) discard;
#endif
    f_color = vec4(fogged(color.rgb), 1.0);
}

#endif
