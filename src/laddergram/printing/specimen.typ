// Some characters and nothing else, to learn whether the font has them.
#set document(title: "Specimen")
#set text(font: "Andika", fallback: false)
#json(bytes(sys.inputs.content)).join(" ")
