// Parts of an image laid flat on the map, each as four equal vertices. Unless turned, their corners lie on whole pixels.

uniform vec4 u_grid;    // a tile's size in pixels, and the pixel at which the map begins
uniform vec2 u_pixels;  // of the picture

NO_PERSPECTIVE PASS vec2 v_uv;
#ifdef TINTED
flat PASS vec4 v_color;
flat PASS float v_flash;
#endif
#ifdef CLAMPED
flat PASS vec4 v_limits;
#endif

#ifdef VERTEX

in vec4 in_box;
in vec4 in_cut;
in vec4 in_color;
in vec3 in_more;  // flash, transposed, radians

void main() {
    vec2 corner = vec2(ivec2(gl_VertexID, gl_VertexID + 1) >> 1 & 1);
    vec2 image = vec2(textureSize(u_image, 0));
    vec2 pixel = floor((in_box.xy + corner * in_box.zw) * u_grid.xy + 0.5);
    if (in_more.z != 0.0) {
        vec2 arm = (corner - 0.5) * in_box.zw * u_grid.xy;
        float s = sin(in_more.z), c = cos(in_more.z);
        pixel = (in_box.xy + in_box.zw / 2.0) * u_grid.xy + vec2(arm.x * c - arm.y * s, arm.x * s + arm.y * c);
    }
    set_position(vec4(((pixel + u_grid.zw) / u_pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.999999, 1.0));
    v_uv = mix(in_cut.xy, in_cut.zw, in_more.y > 0.5 ? corner.yx : corner) / image;
#ifdef TINTED
    v_color = in_color;
    v_flash = in_more.x;
#endif
#ifdef CLAMPED
    v_limits = vec4(min(in_cut.xy, in_cut.zw) + 0.5, max(in_cut.xy, in_cut.zw) - 0.5) / image.xyxy;
#endif
#ifdef SEAM_X
    v_across = pixel.x / u_grid.x * length(u_across);
#endif
#ifdef SEAM_Y
    v_down = pixel.y / u_grid.y * length(u_down);
#endif
}

#else

void main() {
    cut_at_seams();
#ifdef CLAMPED
    f_color = texel_at(clamp(v_uv, v_limits.xy, v_limits.zw));  // so that nothing bleeds in from the next cell
#else
    f_color = texel_at(v_uv);
#endif
#ifdef CUT_OUT
    if (f_color.a < 0.5) discard;
#endif
#ifdef TINTED
    f_color = vec4(mix(f_color.rgb * v_color.rgb, vec3(1.0), v_flash), f_color.a * v_color.a);
#endif
}

#endif
