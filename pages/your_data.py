from threshold_lab.hosts.streamlit.your_data_page import show

show()
