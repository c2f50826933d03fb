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
    f_color = vec4(veiled(painted(v_color, v_uv)), 1.0);
}

#endif
