from predictions.limits import Refusal
from widgets.own.choosing import show_upload
from widgets.own.source import current_upload, notes

if upload := current_upload():
    try:
        show_upload(upload)
    except Refusal as refusal:
        notes("unusable", warnings=(str(refusal),))
