"""Warm colours and the system's own fonts, so that nothing is fetched from another host."""

from gradio.themes import Base

GROUND = "#fbf7f1"
_FONTS = ["system-ui", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "sans-serif"]


def kitchen_theme() -> Base:
    theme = Base(
        primary_hue="orange",
        secondary_hue="orange",
        neutral_hue="stone",
        radius_size="lg",
        font=_FONTS,
        font_mono=["ui-monospace", "Consolas", "monospace"],
    )
    return theme.set(
        body_background_fill=GROUND,
        body_background_fill_dark="#171412",
        body_text_color_subdued="*neutral_500",
        body_text_color_subdued_dark="*neutral_400",
        background_fill_secondary="#f7f1e8",
        background_fill_secondary_dark="#2b2623",
        block_background_fill_dark="#211d1a",
        border_color_primary="#e9dfd2",
        border_color_primary_dark="#3b3430",
        color_accent="#d4521f",
        color_accent_soft="#fdebdc",
        color_accent_soft_dark="#4a2a19",
        input_background_fill="*background_fill_secondary",
        input_background_fill_dark="*background_fill_secondary",
        checkbox_border_color="*neutral_400",
        checkbox_border_color_dark="*neutral_500",
        button_primary_background_fill="#c8481a",
        button_primary_background_fill_dark="#c8481a",
        button_primary_background_fill_hover="#ad3c13",
        button_primary_background_fill_hover_dark="#ad3c13",
        button_secondary_background_fill="#f0e7da",
        button_secondary_background_fill_dark="#3b3430",
        button_secondary_background_fill_hover="#e7dac8",
        button_secondary_background_fill_hover_dark="#4a423c",
        button_large_text_size="*text_md",
        button_large_text_weight="500",
    )
