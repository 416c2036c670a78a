"""What a requester is made of: buttons, sliders, lists and fields."""
